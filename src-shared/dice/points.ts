import { z } from 'zod'
import type { DiceRequest } from './roll'

/** What a point can buy once the dice are seen. All but the first cost energy; `reroll` takes the lowest plain die. */
export const pointUseSchema = z.enum([
  'pp',
  'cancel-wild',
  'cancel-cyber',
  'reroll',
  'reroll-wild',
  'reroll-pp',
])
export type PointUse = z.infer<typeof pointUseSchema>

export interface PointOffer {
  use: PointUse
  /** What a player with real dice must then be asked; null for nothing. */
  request: DiceRequest | null
}
