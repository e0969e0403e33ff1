import type { printContract } from '@shared/contract/print'
import { refuse } from '@shared/failures/failure'
import type { Handlers } from '../app/context'
import { readCharacter } from '../characters/library'
import { packOf } from './pack'
import { statBlockOf } from './stat-block'

export const printHandlers: Handlers<typeof printContract> = {
  'print.characters': ({ ids }, { db, game }) =>
    Promise.all(ids.map(async (id) => statBlockOf((await readCharacter(db, id)).character, game))),
  'print.roster': () => refuse('not-found'),
  'print.pack': ({ id }, { db }) => packOf(db, id),
}
