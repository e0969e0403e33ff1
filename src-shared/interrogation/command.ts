import { z } from 'zod'
import { diceAnswerSchema } from '../dice/roll'
import { evidenceSchema } from '../evidence/evidence'
import { entrantSchema } from '../scenes/scene'
import { idSchema, nameSchema, textSchema } from '../text-schemas'

const MAX_BONUS_DICE = 10
export const MAX_ATTEMPTS = 999

/** An excuse's place on the board. Excuses are only ever added, so it never changes. */
const excuse = z.int().min(0)
const realDice = z.boolean().default(false)
/** Whether a speciality applies is the GM's call. */
const speciality = nameSchema.optional()

/** A piece of evidence on the table. Its id is that of the campaign's record. */
export const pieceSchema = evidenceSchema.extend({ id: idSchema, destroys: excuse.nullable().default(null) })
export type Piece = z.infer<typeof pieceSchema>

/** The commands that roll, and so may stop for real dice. */
export const rollCommandSchema = z.discriminatedUnion('type', [
  /** `skill` is null for Speech. */
  z.object({
    type: z.literal('press'),
    by: idSchema,
    skill: idSchema.nullable().default(null),
    speciality,
    realDice,
  }),
  z.object({ type: z.literal('try-excuse'), excuse, speciality, realDice }),
])
export type RollCommand = z.infer<typeof rollCommandSchema>

const overruleSchema = z.discriminatedUnion('what', [
  z.object({ what: z.literal('resistance'), value: z.int().min(0) }),
  z.object({ what: z.literal('attempts'), value: z.int().min(0).max(MAX_ATTEMPTS) }),
  z.object({ what: z.literal('excuse-successes'), value: z.int().min(0).max(MAX_ATTEMPTS) }),
  z.object({ what: z.literal('excuse-difficulty'), value: z.int().min(0).max(MAX_ATTEMPTS) }),
  z.object({ what: z.literal('another-excuse') }),
  z.object({ what: z.literal('restore-excuse'), excuse }),
  z.object({ what: z.literal('restore-evidence'), evidenceId: idSchema }),
])
export type Overrule = z.infer<typeof overruleSchema>

export const interrogationCommandSchema = z.discriminatedUnion('type', [
  ...rollCommandSchema.options,
  z.object({ type: z.literal('answer'), dice: diceAnswerSchema }),
  z.object({ type: z.literal('cancel-roll') }),
  z.object({ type: z.literal('let-stand') }),
  z.object({ type: z.literal('counter'), evidenceId: idSchema, fits: z.boolean() }),
  z.object({
    type: z.literal('bonus'),
    to: idSchema,
    dice: z.int().min(-MAX_BONUS_DICE).max(MAX_BONUS_DICE),
  }),
  z.object({ type: z.literal('add-excuse'), text: textSchema }),
  z.object({ type: z.literal('add-evidence'), piece: pieceSchema }),
  z.object({ type: z.literal('hand-over'), evidenceId: idSchema }),
  z.object({ type: z.literal('join'), entrant: entrantSchema }),
  z.object({ type: z.literal('leave'), who: idSchema }),
  z.object({ type: z.literal('overrule'), change: overruleSchema }),
  z.object({ type: z.literal('again'), carryOver: z.boolean() }),
])
export type InterrogationCommand = z.infer<typeof interrogationCommandSchema>
