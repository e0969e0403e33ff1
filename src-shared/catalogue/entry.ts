import { z } from 'zod'
import { idSchema, textSchema } from '../text'

export const entrySchema = z.object({
  id: idSchema,
  name: textSchema,
  description: textSchema.default(''),
  /** An entry is never removed, since sheets and past scenes name it: a retired one is no longer offered. */
  retired: z.boolean().default(false),
})
export type Entry = z.infer<typeof entrySchema>
