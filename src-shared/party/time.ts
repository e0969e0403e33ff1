import { z } from 'zod'
import type { Modifier, Roll } from '../dice/roll'
import type { ConditionChange } from '../scenes/write-back'
import { idSchema } from '../text'

export const MINUTES = { minute: 1, hour: 60, day: 24 * 60, week: 7 * 24 * 60 } as const
export const MOST_MINUTES = 520 * MINUTES.week

/** Time about to pass. The same seed rolls the same tests, so what was previewed is what is applied. */
export const passageSchema = z.object({
  minutes: z.int().min(1).max(MOST_MINUTES),
  seed: z.string().max(100),
  /** Characters who do not rest. */
  awake: z.array(idSchema).max(10_000).default([]),
  /** Totals of real dice, each standing for a character's first, second... rest test. */
  called: z
    .array(
      z.object({
        characterId: idSchema,
        test: z.int().min(0),
        total: z.int().min(0).max(999),
        wildOne: z.boolean().default(false),
      }),
    )
    .max(1000)
    .default([]),
})
export type Passage = z.infer<typeof passageSchema>

export type CareEffect = 'improved' | 'unchanged' | 'worsened'

export interface RestTest {
  modifiers: Modifier[]
  /** Null for a test brought under one die. */
  roll: Roll | null
  difficulty: number
  effect: CareEffect
}

export interface Recovery extends ConditionChange {
  tests: RestTest[]
  /** The rest still needed before the next test or the next PV; null if none is due. */
  minutesToNext: number | null
}
