import type { charactersContract } from '@shared/contract/characters'
import type { Handlers } from '../app/context'
import { readCharacter } from './library'
import { listCharacters, listTags } from './list'

export const charactersHandlers: Handlers<typeof charactersContract> = {
  'characters.list': (filter, { db }) => listCharacters(db, filter),
  'characters.tags': (_, { db }) => listTags(db),
  'characters.get': ({ id }, { db }) => readCharacter(db, id),
}
