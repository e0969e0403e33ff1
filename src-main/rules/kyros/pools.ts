import type { PoolRoll } from '@shared/dice/roll'
import type { Purpose } from '@shared/fight/log'
import type { Outcome } from '../d6/tests'
import { answerPool, NO_PENALTY, rollPool, type PoolPenalty } from '../dice/pool-roll'
import type { Fighter } from '../fight/fight'
import { askForDice, isOpenRoll, rollsByHand, type Table } from '../fight/table'
import type { Tally } from '../fight/tally'
import { poolPenalty, poolRequest } from './wounds'

function askForPool(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  { dice, rating }: Tally,
  penalty: PoolPenalty,
): PoolRoll {
  const answer = askForDice(table, fighter, purpose, poolRequest(dice, penalty), rating)
  return answerPool(answer, table.dice, dice, penalty)
}

/** Rolls a pool with the fighter's wound penalty, which only the survival roll escapes. */
export function throwPool(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  tally: Tally,
  difficulty?: Tally,
): PoolRoll {
  const penalty =
    purpose === 'survival' ? NO_PENALTY : poolPenalty(fighter.sheet, fighter.condition, table.game.houseRules)
  const roll =
    tally.dice > 0 && rollsByHand(table, fighter)
      ? askForPool(table, fighter, purpose, tally, penalty)
      : rollPool(table.dice, tally.dice, penalty)
  table.log?.push({
    type: 'roll',
    who: fighter.label,
    purpose,
    modifiers: [...(tally.modifiers ?? []), ...penaltyModifiers(penalty)],
    roll,
    difficulty: difficulty?.modifiers ?? undefined,
    total: roll.successes,
    open: purpose !== 'survival' && isOpenRoll(table, fighter),
  })
  return roll
}

/** In a pool's list, pips stand for successes or for points off each face. */
export function penaltyModifiers({ successes, faces }: PoolPenalty) {
  if (successes + faces === 0) return []
  return [{ source: faces > 0 ? 'wounds-faces' : 'wounds-successes', dice: 0, pips: -successes - faces }]
}

/** No natural success, and at least one 1. */
export function isFumble(roll: PoolRoll): boolean {
  return roll.naturalSuccesses === 0 && roll.failures > 0
}

export function kyrosTest(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  tally: Tally,
  difficulty: Tally,
): Outcome {
  const { successes } = throwPool(table, fighter, purpose, tally, difficulty)
  return {
    passed: successes >= difficulty.pips,
    margin: Math.abs(successes - difficulty.pips),
    fumbled: false,
  }
}

/** A tie goes to whoever started it, if they have a success at all. */
export function kyrosOpposed(
  table: Table,
  purpose: Purpose,
  starter: Fighter,
  own: Tally,
  opponent: Fighter,
  theirs: Tally,
): Outcome {
  const { successes } = throwPool(table, starter, purpose, own)
  const needed = Math.max(1, throwPool(table, opponent, purpose, theirs).successes)
  return { passed: successes >= needed, margin: Math.abs(successes - needed), fumbled: false }
}
