import type { Game } from '@shared/campaigns/game'
import type { ExcuseOdds, Prospect } from '@shared/interrogation/view'
import { certain, chanceOfAtLeast, mapped, minus, type Distribution } from '../dice/distribution'
import { netSuccesses, poolSuccesses } from '../dice/pool-odds'
import { attemptsChange, LOWEST_ROLLED_DIFFICULTY } from './excuses'
import { Futures, type ExcuseResult } from './futures'
import { excusePool, judgeOf, pressureChoices } from './pools'
import type { Board, Card, Person } from './state'

function outcomes({ lowest, chances }: Distribution): { value: number; chance: number }[] {
  return chances.map((chance, index) => ({ value: lowest + index, chance }))
}

/** Whoever of these takes the most resistance on average, wounds and skills counted. */
function strongest(board: Board, people: readonly Person[], game: Game) {
  return people
    .map((person) => {
      const { dice, penalty } = pressureChoices(board, person, game)[0].pool
      const successes = netSuccesses(dice, penalty)
      const mean = outcomes(successes).reduce((sum, { value, chance }) => sum + value * chance, 0)
      return { label: person.label, successes, mean }
    })
    .reduce((best, next) => (next.mean > best.mean ? next : best))
}

/** The chance that pressure alone breaks the suspect in the attempts left. Bonus dice count for the next roll. */
export function breakChance(board: Board, game: Game): { chance: number; by: string } {
  const unaided = board.interrogators.map((person) => ({ ...person, bonus: 0 }))
  const usual = strongest(board, unaided, game)
  const next = strongest(board, board.interrogators, game)
  const { broken } = new Futures(board, game.houseRules).press(next.successes).pressToTheEnd(usual.successes)
  return { chance: broken, by: usual.label }
}

function excuseTest(board: Board, game: Game) {
  const judge = judgeOf(board, game)
  const rolled = game.houseRules.excuseDifficulty === 'rolled'
  const pool = excusePool(board, game)
  const difficulty = rolled
    ? mapped(poolSuccesses(judge.pool.dice, judge.pool.penalty), (count) =>
        Math.max(LOWEST_ROLLED_DIFFICULTY, count),
      )
    : certain(judge.rating)
  const margin = minus(poolSuccesses(pool.dice, pool.penalty), difficulty)
  return { pool, judge: judge.person.label, intuition: judge.rating, rolled, difficulty, margin }
}

export function excuseOdds(board: Board, game: Game): ExcuseOdds {
  const { difficulty, margin, ...test } = excuseTest(board, game)
  return { ...test, chance: chanceOfAtLeast(margin, 0) }
}

/**
 * How a board that has just opened will go. The strongest interrogator always presses. Where excuses count, the
 * suspect tries each in order, one before each roll, and the interrogators destroy every one that they can.
 */
export function forecast(board: Board, game: Game): Prospect[] {
  const { successes } = strongest(board, board.interrogators, game)
  const { difficulty, margin } = excuseTest(board, game)
  const stands = outcomes(margin).map(({ value, chance }): ExcuseResult => ({
    chance,
    attemptsGained: attemptsChange(value, 0),
    resistanceLost: 0,
  }))
  const falls = outcomes(difficulty).map(({ value, chance }): ExcuseResult => ({
    chance,
    attemptsGained: value,
    resistanceLost: value,
  }))
  const facing = (cards: Card[]) =>
    board.excuses.map((_, place) => (cards.some(({ destroys }) => destroys === place) ? falls : stands))

  const prospect = (assumes: Prospect['assumes'], excuses: ExcuseResult[][]): Prospect => {
    const futures = new Futures(board, game.houseRules)
    for (const results of excuses) futures.excuse(results).press(successes)
    const { broken, rolls } = futures.pressToTheEnd(successes)
    return { assumes, breaks: broken, holds: 1 - broken, rolls }
  }

  const prospects = [prospect('pressure-alone', [])]
  if (board.excuses.length > 0)
    prospects.push(prospect('evidence-held', facing(board.evidence.filter(({ held }) => held))))
  if (board.evidence.some(({ held, destroys }) => !held && destroys !== null))
    prospects.push(prospect('all-evidence', facing(board.evidence)))
  return prospects
}
