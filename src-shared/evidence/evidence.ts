import { z } from 'zod'
import { idSchema, nameSchema, textSchema } from '../text-schemas'

export const evidenceSchema = z.object({
  name: nameSchema,
  text: textSchema.default(''),
  pictureId: idSchema.nullable().default(null),
  /** Whether the players have it. */
  found: z.boolean().default(false),
})
export type Evidence = z.infer<typeof evidenceSchema>

export interface EvidenceRecord extends Evidence {
  id: string
  revision: number
}
