import type { Game } from '@shared/campaigns/game'
import { refuse } from '@shared/failures/failure'
import type { RollCommand } from '@shared/interrogation/command'
import { pressureChoices } from './pools'
import type { Roller } from './rolling'
import { interrogatorOf, standingOf, withBonus, type Board, type BoardStep } from './state'
import { multiplierAt } from './stress'

/** One attempt. Each success takes resistance, times the multiplier in force before the roll. */
export function press(
  board: Board,
  { by, skill, speciality }: Extract<RollCommand, { type: 'press' }>,
  roller: Roller,
  game: Game,
): BoardStep {
  const person = interrogatorOf(board, by)
  const { pool } =
    pressureChoices(board, person, game).find(
      (choice) => choice.skill === skill && choice.speciality === speciality,
    ) ?? refuse('interrogation-skill-not-allowed')
  const test = roller(person, 'pressure', pool)
  const spoiled = test.roll.failures > test.roll.naturalSuccesses
  const multiplier = multiplierAt(board.resistance, board.fullResistance, game.houseRules)
  const impact = spoiled ? 0 : test.roll.successes * multiplier
  const state = {
    ...withBonus(board, by, 0),
    resistance: Math.max(0, board.resistance - impact),
    attempts: board.attempts - 1,
    excuseMade: false,
  }
  return { state, log: [{ type: 'pressure', test, spoiled, multiplier, impact, ...standingOf(state) }] }
}
