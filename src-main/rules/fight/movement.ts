import { refuse } from '@shared/failures/failure'
import { REACH } from '../d6/range'
import { distance, type Fighter } from './fight'
import { loosenTies } from './status'
import { note, type Table } from './table'
import { simplesPossible, spendSimple } from './turn-budget'

/** Half of Move is free in D6. */
function freeMetresLeft({ game }: Table, fighter: Fighter): number {
  return game.ruleSet === 'd6' ? fighter.profile.move / 2 - fighter.freeMetres : 0
}

/** How far a fighter gets by spending so many actions. */
export function metresWith(table: Table, fighter: Fighter, actions: number): number {
  return fighter.heldBy === null
    ? Math.floor(freeMetresLeft(table, fighter) + actions * fighter.profile.move)
    : 0
}

export function move(table: Table, fighter: Fighter, to: number): void {
  if (fighter.heldBy !== null) refuse('fight-held', { name: fighter.label })
  const metres = Math.abs(to - fighter.position)
  const most = metresWith(table, fighter, simplesPossible(table, fighter))
  if (metres > most) refuse('fight-too-far', { name: fighter.label, metres: most })
  let beyondFree = metres
  while (beyondFree > freeMetresLeft(table, fighter)) {
    spendSimple(table, fighter)
    beyondFree -= fighter.profile.move
  }
  fighter.freeMetres += Math.max(0, beyondFree)
  fighter.position = to
  if (metres > 0) fighter.cover = 0
  note(table, 'moves', fighter, undefined, metres)
  loosenTies(table)
}

/** Where a fighter stops on covering at most `metres` towards someone. */
export function positionTowards(fighter: Fighter, other: Fighter, metres: number): number {
  const covered = Math.max(0, Math.min(metres, distance(fighter, other) - REACH))
  return fighter.position + Math.sign(other.position - fighter.position) * covered
}

/** Whether a fighter can get within reach, with one move at most, and still have an action. */
export function canReach(table: Table, fighter: Fighter, other: Fighter): boolean {
  const moves = simplesPossible(table, fighter) > 1 ? 1 : 0
  return distance(fighter, other) <= REACH + metresWith(table, fighter, moves)
}

/** Brings a fighter within reach, as part of an action that needs it. */
export function closeIn(table: Table, fighter: Fighter, other: Fighter): void {
  const metres = distance(fighter, other)
  if (metres <= REACH) return
  if (!canReach(table, fighter, other)) refuse('fight-out-of-reach', { name: other.label, metres })
  move(table, fighter, positionTowards(fighter, other, metres))
}
