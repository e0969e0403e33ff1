import { z } from 'zod'
import { catalogueListSchema } from '../catalogue/catalogue'
import { listedEntrySchema, type ContentRow } from '../content/listed-entry'
import type { Text } from '../text'
import { idSchema, nameSchema } from '../text-schemas'
import { procedure } from './procedure'

const list = catalogueListSchema

export interface CopyReport {
  /** The entries that came along. */
  added: Text[]
  /** The entries that the other campaign has in another version, which it keeps. */
  differing: Text[]
}

export const contentContract = {
  'content.list': procedure('query', z.object({ list })).returns<ContentRow[]>(),
  /** Adds an entry with ordinary figures, or with those of `copyOf`. */
  'content.add': procedure(
    'edit',
    z.object({ list, name: nameSchema, copyOf: idSchema.optional() }),
  ).returns<{ id: string }>(),
  'content.update': procedure('typing', z.object({ id: idSchema, listed: listedEntrySchema })).returns(),
  /** Takes a built-in entry back to what Paravent ships. */
  'content.reset': procedure('edit', z.object({ list, id: idSchema })).returns(),
  /** Writes to the other campaign only. */
  'content.copyCharacter': procedure(
    'query',
    z.object({ id: idSchema, path: z.string().min(1).max(4096) }),
  ).returns<CopyReport>(),
}
