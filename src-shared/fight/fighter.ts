import { z } from 'zod'
import { conditionSchema } from '../characters/condition'
import { careTriedSchema, firedSchema, stunSchema } from '../scenes/scene'
import { idSchema, nameSchema } from '../text-schemas'
import { attackOptionsSchema } from './attack-options'
import { coverShareSchema, positionSchema, sideSchema } from './battlefield'

export const STATUSES = [
  'active',
  'eliminated',
  'down',
  'unconscious',
  'surrendered',
  'fled',
  'dead',
] as const
export type Status = (typeof STATUSES)[number]

export const PERILS = ['fire', 'cold', 'current', 'acid', 'poison'] as const

/** Whether PP and energy are offered to the player, spent when they are likely to help, or kept. */
export const SPENDINGS = ['ask', 'auto', 'never'] as const

/** The rolls that come unannounced, for which a fate point is declared ahead. */
export const FATE_ROLLS = ['initiative', 'defence', 'damage', 'resistance'] as const

export const MAX_EFFECTS = 50

const effectSchema = z.object({
  text: nameSchema,
  /** Added to every test. */
  dice: z.int(),
  /** It ends when this unit's turn comes in this round; null if it lasts until it is removed. */
  until: z.object({ round: z.int(), unit: idSchema, kind: z.enum(['rounds', 'turn']) }).nullable(),
})
export type Effect = z.infer<typeof effectSchema>

const ids = z.array(idSchema).max(200)

/** What the GM may set by hand. */
export const overrulableSchema = z.object({
  side: sideSchema,
  status: z.enum(STATUSES),
  condition: conditionSchema,
  position: positionSchema,
  hidden: z.boolean(),
  cover: coverShareSchema,
  coverId: idSchema.nullable(),
  scale: z.int().min(-30).max(30),
  rollsOwnDice: z.boolean(),
  spends: z.enum(SPENDINGS),
  fateFor: z.enum(FATE_ROLLS).nullable(),
  /** Whether a parried blow is followed by an attempt to take the weapon. */
  disarmsOnParry: z.boolean(),
  /** The weapons carried now. */
  weapons: ids,
  dropped: ids,
  jammed: ids,
  broken: ids,
  fired: firedSchema,
  /** Who put them on the ground: their own id if nobody did. */
  proneBy: idSchema.nullable(),
  heldBy: idSchema.nullable(),
  surprised: z.boolean(),
  effects: z.array(effectSchema),
  perils: z
    .array(z.object({ peril: z.enum(PERILS), dice: z.int().min(1).max(100), pips: z.int().min(-99).max(99) }))
    .max(50),
  /** Null while they can breathe. */
  breath: z.object({ held: z.int().min(0), choked: z.int().min(0) }).nullable(),
})

export type Overruling = Partial<z.infer<typeof overrulableSchema>>

/** A fighter's lists and objects are replaced, never changed, so a shallow copy is a whole one. */
export const fighterSchema = overrulableSchema.extend({
  id: idSchema,
  label: nameSchema,
  /** What takes turns: the fighter's own id, or that of their group. */
  unit: idSchema,
  characterId: idSchema.nullable(),
  joinedWith: conditionSchema.nullable(),
  inHand: idSchema,
  last: z.object({ targetId: idSchema, options: attackOptionsSchema }).nullable(),
  // This turn
  declared: z.int(),
  used: z.int(),
  /** Once a test has been rolled, the number of actions can no longer grow. */
  committed: z.boolean(),
  simpleUsed: z.boolean(),
  freeMetres: z.number(),
  /** Spent the coming turn in a coordinated attack. */
  actedEarly: z.boolean(),
  // Until the next turn or roll
  exerted: z.boolean(),
  aim: z.int(),
  help: z.int(),
  dodging: z.boolean(),
  fullDefence: z.boolean(),
  /** The roll that replaces a fixed defence. */
  guard: z.object({ total: z.int(), parry: z.boolean() }).nullable(),
  /** The foe who got behind them. */
  blindTo: idSchema.nullable(),
  /** PV lost in the step of initiative that is being played. */
  pendingPv: z.int(),
  stun: stunSchema.nullable(),
  careTried: careTriedSchema,
  attendedBy: idSchema.nullable(),
})
export type FighterState = z.infer<typeof fighterSchema>
