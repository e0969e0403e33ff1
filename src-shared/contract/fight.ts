import { z } from 'zod'
import type { Portrait } from '../characters/character'
import type { Tier } from '../characters/tiers'
import { MAX_FIGHTERS } from '../fight/battlefield'
import { attackCommandSchema, fightCommandSchema, testCommandSchema } from '../fight/command'
import { encounterSchema, lineSchema, type Encounter } from '../fight/encounter'
import type { FightEntry } from '../fight/log'
import type { AttackPreview, FightEnding, FighterView, FightView } from '../fight/view'
import { entrantSchema, type PlanRecord, type SceneFrame } from '../scenes/scene'
import type { Text } from '../text'
import { idSchema, nameSchema } from '../text-schemas'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })

/** The step on the caller's screen. Unless the fight stood there, the answer is null, and the caller reads it again. */
const shown = z.int().optional()

/** A frame with the log of its own step alone, and a bare id for each fighter who has not changed. */
export type FightUpdate = SceneFrame<FightView<FighterView | string>, FightEntry>

/** Someone whom an encounter will bring. */
export interface Billed {
  characterId: string | null
  label: string
  tier: Tier
  portrait: Portrait
  weapons: Text[]
}

export const fightContract = {
  'encounter.read': procedure('query', id).returns<PlanRecord<Encounter>>(),
  'encounter.update': procedure(
    'typing',
    id.extend({ revision: z.int(), name: nameSchema, plan: encounterSchema }),
  ).returns<{ revision: number }>(),
  /** The party members who are present, and the people of each line. */
  'encounter.bill': procedure('query', z.object({ lines: z.array(lineSchema).max(MAX_FIGHTERS) })).returns<{
    party: Billed[]
    lines: Billed[][]
  }>(),

  /** Starts a fight with no preparation. With no entrant, the party stands in. */
  'fight.improvise': procedure(
    'play',
    z.object({
      name: nameSchema,
      entrants: z.array(entrantSchema).max(MAX_FIGHTERS).default([]),
      encounter: encounterSchema.prefault({}),
    }),
  ).returns<{ id: string }>(),
  'fight.read': procedure('query', id.extend({ logSteps: z.int().min(1).max(100_000).optional() })).returns<
    SceneFrame<FightView, FightEntry>
  >(),
  'fight.play': procedure(
    'play',
    id.extend({ command: fightCommandSchema, shown }),
  ).returns<FightUpdate | null>(),
  /** What `fight.play` would answer. Nothing is stored. */
  'fight.foresee': procedure(
    'query',
    id.extend({ command: fightCommandSchema, shown }),
  ).returns<FightUpdate | null>(),
  /** Undo or redo. */
  'fight.move': procedure('play', id.extend({ by: z.literal([-1, 1]), shown })).returns<FightUpdate | null>(),
  'fight.preview': procedure(
    'query',
    id.extend({ attack: attackCommandSchema }),
  ).returns<AttackPreview | null>(),
  'fight.testChance': procedure('query', id.extend({ test: testCommandSchema })).returns<number | null>(),
  'fight.reinforce': procedure('play', id.extend({ line: lineSchema })).returns(),
  'fight.ending': procedure('query', id.extend({ rested: z.boolean().default(true) })).returns<FightEnding>(),
  'fight.end': procedure(
    'edit',
    id.extend({
      /** Whether a few minutes' rest clear the scratches. */
      rested: z.boolean().default(true),
      prisoners: z.array(idSchema).max(MAX_FIGHTERS).default([]),
      spoils: z
        .array(
          z.object({
            fighterId: idSchema,
            kind: z.enum(['weapon', 'armour', 'gear']),
            index: z.int().min(0),
            takerId: idSchema,
          }),
        )
        .default([]),
    }),
  ).returns(),
}
