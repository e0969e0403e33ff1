import { z } from 'zod'
import { MAX_NAME_LENGTH } from '../text'
import { idSchema, nameSchema } from '../text-schemas'

export const MAX_PINS = 1000

/** From 0 to 1, across or down the picture. */
const fractionSchema = z.number().min(0).max(1)

export const pinSchema = z.object({
  x: fractionSchema,
  y: fractionSchema,
  /** All that the players learn of a revealed pin. */
  label: z.string().max(MAX_NAME_LENGTH),
  targetId: idSchema.nullable(),
  revealed: z.boolean(),
})
export type Pin = z.infer<typeof pinSchema>

export const mapSchema = z.object({
  name: nameSchema,
  pictureId: idSchema,
  pins: z.array(pinSchema).max(MAX_PINS),
})
export type PinnedMap = z.infer<typeof mapSchema>

export interface MapRecord extends PinnedMap {
  id: string
  revision: number
}

export type MapSummary = Pick<MapRecord, 'id' | 'name' | 'pictureId'>
