import { z } from 'zod'
import type { CharacterRecord } from '../characters/character'
import { passageSchema, type Recovery } from '../party/time'
import { idSchema } from '../text'
import { procedure } from './procedure'

/** From the year 1 to the year 9999. */
const clockSchema = z.int().min(-1_035_593_280).max(4_223_371_679)

export const partyContract = {
  'party.list': procedure('query', z.null()).returns<CharacterRecord[]>(),
  'party.set': procedure(
    'edit',
    z.object({
      id: idSchema,
      inParty: z.boolean().optional(),
      absent: z.boolean().optional(),
      rollsOwnDice: z.boolean().optional(),
    }),
  ).returns(),
  'time.preview': procedure('query', passageSchema).returns<Recovery[]>(),
  'time.pass': procedure('edit', passageSchema).returns(),
  /** Corrects the date: nobody rests. */
  'time.set': procedure('edit', z.object({ clock: clockSchema })).returns(),
}
