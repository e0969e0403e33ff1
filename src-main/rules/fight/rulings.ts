import { refuse } from '@shared/failures/failure'
import type { Lasts, Ruling } from '@shared/fight/command'
import { MAX_EFFECTS, type Effect } from '@shared/fight/fighter'
import { withWounds } from '../d6/wounds'
import { losePv } from '../kyros/wounds'
import { placeOf, type Fight, type Fighter } from './fight'
import { judgeAgain, loosenTies, setStatus } from './status'
import { note, type Table } from './table'

export function addEffect(fighter: Fighter, effect: Effect): void {
  if (fighter.effects.length >= MAX_EFFECTS) refuse('fight-too-many-effects', { name: fighter.label })
  fighter.effects = [...fighter.effects, effect]
}

/** Rounds are counted from the turn being played, so that each of them is a whole one. */
export function untilOf(fight: Fight, lasts: Lasts | null): Effect['until'] {
  if (!lasts) return null
  const [current, ...coming] = fight.turns
  if (lasts.kind === 'rounds')
    return { kind: 'rounds', round: fight.round + lasts.rounds, unit: current?.unit ?? 'nobody' }
  const { unit } = placeOf(fight, lasts.unit)
  return { kind: 'turn', unit, round: fight.round + Number(!coming.some((turn) => turn.unit === unit)) }
}

/** Sets whatever the GM says. The status follows new wounds, and death follows the status. */
export function overrule(
  table: Table,
  fighter: Fighter,
  { status, condition, ...changes }: Extract<Ruling, { type: 'overrule' }>['changes'],
): void {
  Object.assign(fighter, changes)
  note(table, 'overruled', fighter)
  if (condition) {
    const { wounds, pvLost, dead } = fighter.condition
    const typed = withWounds({ ...condition, wounds, pvLost }, condition.wounds)
    fighter.condition =
      condition.pvLost === pvLost
        ? typed
        : losePv(fighter.sheet, { ...typed, dead: false }, condition.pvLost - pvLost)
    const changed =
      fighter.condition.dead !== dead ||
      condition.pvLost !== pvLost ||
      JSON.stringify(wounds) !== JSON.stringify(condition.wounds)
    if (changed) judgeAgain(table, fighter)
  }
  if (status) {
    const dead = status === 'dead'
    fighter.condition = { ...fighter.condition, dead, deathClock: dead ? null : fighter.condition.deathClock }
    if (status === 'active') fighter.stun = null
    setStatus(table, fighter, status)
  }
  loosenTies(table)
}
