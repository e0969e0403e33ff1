import { z } from 'zod'
import type { Failure } from '../failures/failure'

/** A file on its way in. Pasted text has no name; a file of a folder has its path in that folder. */
export const sentFileSchema = z.object({ name: z.string().max(4096), base64: z.string() })
export type SentFile = z.infer<typeof sentFileSchema>

export interface ExportedFile extends SentFile {
  mediaType: string
  /** Set if the file is too large to be imported again. */
  warning: Failure | null
}

export const characterFormatSchema = z.enum(['text', 'markdown', 'json', 'csv'])
export type CharacterFormat = z.infer<typeof characterFormatSchema>

export const campaignFormatSchema = z.enum(['json', 'paravent'])
export type CampaignFormat = z.infer<typeof campaignFormatSchema>
