import type { Game } from '@shared/campaigns/game'
import { refuse } from '@shared/failures/failure'
import type { Tested } from '@shared/fight/tested'
import type { Pool } from '@shared/interrogation/entry'
import type { Text } from '@shared/text'
import { sumOf } from '../dice/modifiers'
import { testedRating } from '../fight/own-modifiers'
import { kyrosTestModifiers, kyrosTestPenalty } from '../kyros/test-modifiers'
import { characterOf, type Board, type Person } from './state'

const PRESSURE_SKILLS = ['intimidation', 'persuasion', 'charm']
const EXCUSE_SKILLS = ['con']

interface Choice {
  /** Null for the attribute. */
  skill: string | null
  speciality?: string
  name: Text
  pool: Pool
}

/** Interrogations roll KYROS pools in either rule set. */
function poolOf(board: Board, person: Person, tested: Tested, game: Game): Pool {
  const character = characterOf(board, person)
  const bonus = person.bonus === 0 ? [] : [{ source: 'bonus', dice: person.bonus, pips: 0 }]
  const modifiers = [...kyrosTestModifiers(character, tested, game), ...bonus]
  return {
    dice: Math.max(0, sumOf(modifiers).dice),
    modifiers,
    penalty: kyrosTestPenalty(character, person.condition, game),
  }
}

/**
 * Speech, and these skills if the house rules allow them, the largest pool first. Their specialities come last,
 * since only the GM can say that one applies.
 */
function speechChoices(board: Board, person: Person, skills: string[], game: Game): [Choice, ...Choice[]] {
  const character = characterOf(board, person)
  const choiceOf = (skill: string | null, speciality?: string): Choice => {
    const tested: Tested =
      skill === null ? { kind: 'attribute', attribute: 'charisma' } : { kind: 'skill', skill, speciality }
    const { name } = testedRating(character, tested, game)
    return { skill, speciality, name, pool: poolOf(board, person, tested, game) }
  }
  const allowed = game.houseRules.interrogationSkills === 'skills' ? skills : []
  const speech = choiceOf(null)
  const [best = speech, ...others] = [speech, ...allowed.map((skill) => choiceOf(skill))].toSorted(
    (a, b) => b.pool.dice - a.pool.dice,
  )
  const specialities = character.specialities.filter(({ skill }) => allowed.includes(skill))
  return [best, ...others, ...specialities.map(({ skill, name }) => choiceOf(skill, name))]
}

export function pressureChoices(board: Board, person: Person, game: Game): [Choice, ...Choice[]] {
  return speechChoices(board, person, PRESSURE_SKILLS, game)
}

export function excuseChoices(board: Board, game: Game): [Choice, ...Choice[]] {
  return speechChoices(board, board.suspect, EXCUSE_SKILLS, game)
}

/** The suspect's largest pool, or that of one of their specialities. */
export function excusePool(board: Board, game: Game, speciality?: string): Pool {
  const choice = excuseChoices(board, game).find((other) => other.speciality === speciality)
  return choice?.pool ?? refuse('interrogation-skill-not-allowed')
}

/** The highest Speech, then the highest Intuition. */
export function bestInterrogator(board: Board): Person {
  const ratings = (person: Person) => characterOf(board, person).attributes
  const [best] = board.interrogators.toSorted(
    (a, b) => ratings(b).charisma - ratings(a).charisma || ratings(b).perception - ratings(a).perception,
  )
  return best ?? refuse('interrogation-no-interrogator')
}

/** Who an excuse must get past. Bonus dice reward pressure: an Intuition roll neither uses nor spends them. */
export function judgeOf(board: Board, game: Game): { person: Person; rating: number; pool: Pool } {
  const person = bestInterrogator(board)
  return {
    person,
    rating: characterOf(board, person).attributes.perception,
    pool: poolOf(board, { ...person, bonus: 0 }, { kind: 'attribute', attribute: 'perception' }, game),
  }
}
