import { z } from 'zod'
import type { RecordLink } from '../records/record'
import { idSchema, nameSchema } from '../text-schemas'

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

/** Someone's own relations, then those among the people they are tied to. */
export function relationsAround(relations: Relation[], id: string): Relation[] {
  const own = relations.filter(({ from, to }) => from.id === id || to.id === id)
  const near = new Set(own.flatMap(({ from, to }) => [from.id, to.id]))
  return [...new Set([...own, ...relations.filter(({ from, to }) => near.has(from.id) && near.has(to.id))])]
}
