import type { RangedWeapon } from '@shared/catalogue/catalogue'
import type { RangeBand } from '@shared/fight/battlefield'

/** How far a blow reaches, in metres. */
export const REACH = 3

/** Added to the defender's result against a shot. */
export const D6_RANGE_DEFENCE = { 'point-blank': -5, short: 0, medium: 5, long: 10 } as const
/** Added to the difficulty of a KYROS shot. */
export const KYROS_RANGE_DIFFICULTY = { 'point-blank': 0, short: 0, medium: 1, long: 2 } as const

/** Null past long range, where there is no shot. */
export function rangeBand({ ranges }: Pick<RangedWeapon, 'ranges'>, metres: number): RangeBand | null {
  if (metres > ranges[2]) return null
  if (metres <= REACH) return 'point-blank'
  return metres <= ranges[0] ? 'short' : metres <= ranges[1] ? 'medium' : 'long'
}

/** What a gap in scale adds to each of an attack's four totals. */
export function scaleEffects(attackerScale: number, targetScale: number) {
  const larger = Math.max(0, attackerScale - targetScale)
  const smaller = Math.max(0, targetScale - attackerScale)
  return { attack: smaller, defence: larger, damage: larger, resistance: smaller }
}
