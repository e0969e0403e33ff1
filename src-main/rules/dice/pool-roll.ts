import type { DiceAnswer, PoolRoll } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { plainDice, type DiceSource } from './random'

export const LOWEST_SUCCESS = 5

/** What wounds cost a pool: so many successes, or so much off each die's face. */
export interface PoolPenalty {
  successes: number
  faces: number
}
export const NO_PENALTY: PoolPenalty = { successes: 0, faces: 0 }

function rollOf(faces: number[], penalty: PoolPenalty): PoolRoll {
  let naturalSuccesses = 0
  let successes = 0
  let failures = 0
  for (const face of faces) {
    // Counted without a branch, which a random face would mispredict.
    failures += Number(face === 1)
    naturalSuccesses += Number(face >= LOWEST_SUCCESS)
    successes += Number(face - penalty.faces >= LOWEST_SUCCESS)
  }
  return {
    system: 'kyros',
    faces,
    naturalSuccesses,
    failures,
    successes: Math.max(0, successes - penalty.successes),
  }
}

export function rollPool(source: DiceSource, dice: number, penalty = NO_PENALTY): PoolRoll {
  return rollOf(plainDice(source, dice), penalty)
}

/**
 * The roll that a player's real dice make, or a fresh one if the GM leaves it to the app. A bare count cannot
 * tell 5s from 6s, so a penalty on faces is taken as already applied by the player.
 */
export function answerPool(
  answer: DiceAnswer,
  source: DiceSource,
  dice: number,
  penalty = NO_PENALTY,
): PoolRoll {
  switch (answer.kind) {
    case 'auto':
      return rollPool(source, dice, penalty)
    case 'faces': {
      const impossible = answer.faces.find((face) => face > 6)
      if (impossible !== undefined) refuse('bad-face', { face: impossible })
      if (answer.faces.length !== dice)
        refuse('wrong-face-count', { expected: dice, given: answer.faces.length })
      return rollOf(answer.faces, penalty)
    }
    case 'result': {
      const { value, ones } = answer
      if (value + ones > dice) refuse('too-many-successes', { dice, given: value + ones })
      return {
        system: 'kyros',
        faces: [],
        naturalSuccesses: value,
        failures: ones,
        successes: Math.max(0, value - penalty.successes),
      }
    }
  }
}
