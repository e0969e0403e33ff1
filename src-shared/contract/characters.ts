import { z } from 'zod'
import type { CharacterRecord } from '../characters/character'
import { libraryFilterSchema, type CharacterRow } from '../characters/library'
import { idSchema } from '../text'
import { procedure } from './procedure'

const one = z.object({ id: idSchema })

export const charactersContract = {
  'characters.list': procedure(
    'query',
    libraryFilterSchema.nullable().transform((filter) => filter ?? libraryFilterSchema.parse({})),
  ).returns<CharacterRow[]>(),
  'characters.tags': procedure('query', z.null()).returns<string[]>(),
  'characters.get': procedure('query', one).returns<CharacterRecord>(),
}
