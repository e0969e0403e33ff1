import type { Purpose } from '@shared/fight/log'
import { isCriticalFailure } from '../dice/d6-roll'
import type { Fighter } from '../fight/fight'
import type { Table } from '../fight/table'
import type { Tally } from '../fight/tally'
import { closeThrow, reaches } from './points'
import { throwDice, totalOfThrow, type Throw } from './throws'

export interface Outcome {
  passed: boolean
  /** By how much, either way. */
  margin: number
  fumbled: boolean
}

function outcomeOf(thrown: Throw, passed: boolean, target: number): Outcome {
  const fumbled = thrown.roll !== null && isCriticalFailure(thrown.roll, passed)
  return { passed, margin: Math.abs(totalOfThrow(thrown) - target), fumbled }
}

/** A roll that is compared with nothing. */
export function rollTotal(table: Table, fighter: Fighter | null, purpose: Purpose, tally: Tally): number {
  const thrown = throwDice(table, fighter, purpose, tally)
  closeThrow(table, thrown)
  return totalOfThrow(thrown)
}

/** A total equal to the difficulty succeeds. */
export function d6Test(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  tally: Tally,
  difficulty: Tally,
  fate = false,
): Outcome {
  const thrown = throwDice(table, fighter, purpose, tally, fate)
  if (thrown.entry) thrown.entry.difficulty = difficulty.modifiers ?? []
  const passed = thrown.roll !== null && reaches(table, thrown, difficulty.pips)
  closeThrow(table, thrown)
  return outcomeOf(thrown, passed, difficulty.pips)
}

/** A tie goes to whoever started it. Whoever is losing may spend points, in turn, until one gives up. */
export function contest(table: Table, starter: Throw, opponent: Throw): Outcome {
  let passed = false
  while (starter.roll !== null && reaches(table, starter, totalOfThrow(opponent))) {
    passed = !reaches(table, opponent, totalOfThrow(starter) + 1)
    if (passed) break
  }
  closeThrow(table, starter)
  closeThrow(table, opponent)
  return outcomeOf(starter, passed, totalOfThrow(opponent))
}

export function d6Opposed(
  table: Table,
  purpose: Purpose,
  starter: Fighter,
  own: Tally,
  opponent: Fighter,
  theirs: Tally,
  fate = false,
): Outcome {
  return contest(
    table,
    throwDice(table, starter, purpose, own, fate),
    throwDice(table, opponent, purpose, theirs),
  )
}
