import { z } from 'zod'
import type { Bilingual } from '../text'

export const OUTCOMES = ['caught', 'escaped', 'wrecked'] as const
const outcomeSchema = z.enum(OUTCOMES)
export type Outcome = z.infer<typeof outcomeSchema>

export const OUTCOME_NAMES: Record<Outcome, Bilingual> = {
  caught: { en: 'Caught', fr: 'Capture' },
  escaped: { en: 'Escaped', fr: 'Fuite réussie' },
  wrecked: { en: 'Wrecked', fr: 'Accident' },
}

export const endReasonSchema = z.enum([
  'contact',
  'grabbed',
  'surrender',
  'refuge',
  'no-pursuer',
  'distance',
  'rounds',
  'wreck',
  'ruling',
])
export type EndReason = z.infer<typeof endReasonSchema>

export const fateSchema = z.object({ outcome: outcomeSchema, reason: endReasonSchema })
export type Fate = z.infer<typeof fateSchema>
