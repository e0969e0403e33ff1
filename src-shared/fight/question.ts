import { z } from 'zod'
import { diceAnswerSchema, diceRequestSchema } from '../dice/roll'
import { MAX_NAME_LENGTH } from '../text'
import { purposeSchema } from './log'

const pointUseSchema = z.enum(['pp', 'cancel-wild', 'cancel-cyber', 'reroll'])
export type PointUse = z.infer<typeof pointUseSchema>

/** `fighterId` is null for dice that are nobody's, such as those of a fall. */
const asked = z.object({ fighterId: z.string().nullable(), who: z.string() })

/** What an action that has stopped halfway is waiting for. */
export const questionSchema = z.discriminatedUnion('kind', [
  asked.extend({
    kind: z.literal('dice'),
    purpose: purposeSchema,
    request: diceRequestSchema,
    offersFate: z.boolean(),
  }),
  asked.extend({
    kind: z.literal('points'),
    purpose: purposeSchema,
    total: z.int(),
    /** Null when only a 1 is left to cancel. */
    needed: z.int().nullable(),
    uses: z.array(pointUseSchema),
    pp: z.int(),
    energy: z.int(),
  }),
  asked.extend({ kind: z.literal('critical') }),
  asked.extend({ kind: z.literal('sequel') }),
])
export type Question = z.infer<typeof questionSchema>

export const answerSchema = z.discriminatedUnion('kind', [
  /** `cyber` is the d8's face, when only a total is called out. */
  z.object({ kind: z.literal('dice'), dice: diceAnswerSchema, cyber: z.int().min(1).max(8).optional() }),
  z.object({ kind: z.literal('fate') }),
  z.object({ kind: z.literal('points'), use: pointUseSchema.nullable() }),
  /** A critical hit's effect or a sequel. Empty for the default. */
  z.object({ kind: z.literal('text'), text: z.string().trim().max(MAX_NAME_LENGTH) }),
])
export type Answer = z.infer<typeof answerSchema>
