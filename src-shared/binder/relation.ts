import { z } from 'zod'
import type { RecordLink } from '../records/record'
import { idSchema, nameSchema } from '../text'

/** Reads "from, label, to": Ada *owes money to* the Syndicate. Each end is a character or a note, such as a faction. */
export const relationSchema = z.object({
  fromId: idSchema,
  toId: idSchema,
  label: nameSchema,
  /** True both ways, like "rivals". */
  mutual: z.boolean().default(false),
})
export type NewRelation = z.input<typeof relationSchema>

export interface Relation {
  id: string
  from: RecordLink
  to: RecordLink
  label: string
  mutual: boolean
}
