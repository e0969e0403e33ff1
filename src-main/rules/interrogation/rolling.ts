import type { DiceAnswer } from '@shared/dice/roll'
import type { RollCommand } from '@shared/interrogation/command'
import type { Pool, Test } from '@shared/interrogation/entry'
import { answerPool } from '../dice/pool-roll'
import { Random } from '../dice/random'
import { attempt } from '../interruption'
import { characterOf, type Board, type BoardStep, type Person, type Question } from './state'

export type Roller = (person: Person, purpose: Question['purpose'], pool: Pool) => Test

/** Runs an action that rolls. If it needs real dice that `answers` does not hold yet, the board waits for them. */
export function rolling(
  board: Board,
  command: RollCommand,
  answers: DiceAnswer[],
  action: (roller: Roller) => BoardStep,
): BoardStep {
  const random = new Random(board.random)
  const tried = attempt<BoardStep, Question, DiceAnswer>(answers, (ask) =>
    action((person, purpose, pool) => {
      const by = person.label
      const typed = pool.dice > 0 && (command.realDice || characterOf(board, person).rollsOwnDice)
      const answer: DiceAnswer = typed ? ask({ by, purpose, pool }) : { kind: 'auto' }
      return { by, pool, roll: answerPool(answer, random, pool.dice, pool.penalty) }
    }),
  )
  if (tried.done) return { state: { ...tried.result.state, random: random.state }, log: tried.result.log }
  return {
    state: { ...board, waiting: { kind: 'dice', command, answers, question: tried.question } },
    log: [],
  }
}
