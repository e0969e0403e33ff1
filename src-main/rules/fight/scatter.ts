import { chanceThat, repeated, uniform } from '../dice/distribution'
import { throwPlain } from './plain-dice'
import type { Strike } from './strike'
import type { Table } from './table'

/** The d6 of metres by which a miss strays. */
const SCATTER_DICE = { 'point-blank': 1, short: 1, medium: 2, long: 3 } as const

/** A miss falls short or long, one chance in two. */
export function scatter(table: Table, { attacker, band }: Strike): number {
  const metres = throwPlain(table, attacker, 'scatter', SCATTER_DICE[band ?? 'short'])
  return throwPlain(table, attacker, 'direction', 1) <= 3 ? -metres : metres
}

/** The ring that holds someone so far from the blast; −1 outside them all. */
export function ringAt(rings: readonly number[], metres: number): number {
  return rings.findIndex((edge) => metres <= edge)
}

export function damageInRing(full: number, ring: number): number {
  return Math.floor(full / 2 ** ring)
}

/** The chance that a miss still does something to its target, given that chance in each ring. 0 with no blast. */
export function chanceAfterMiss({ weapon, band }: Strike, chanceIn: (ring: number) => number): number {
  const rings = weapon.kind === 'ranged' ? weapon.blast : null
  if (!rings) return 0
  const strays = repeated(uniform(6), SCATTER_DICE[band ?? 'short'])
  return rings.reduce(
    (sum, _, ring) => sum + chanceThat(strays, (metres) => ringAt(rings, metres) === ring) * chanceIn(ring),
    0,
  )
}
