import type { Game } from '@shared/campaigns/game'
import { ATTRIBUTE_NAMES, type AttributeId } from '@shared/characters/attributes'
import type { Modifier } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { Pool } from '@shared/interrogation/entry'
import type { Text } from '@shared/text'
import { skillTotal } from '../characters/ratings'
import { sumOf } from '../dice/modifiers'
import { characterOf, type Board, type Person } from './state'
import { woundPenalty } from './wound-penalty'

const PRESSURE_SKILLS = ['intimidation', 'persuasion', 'charm']
const EXCUSE_SKILLS = ['con']

export interface Choice {
  /** Null for the attribute. */
  skill: string | null
  name: Text
  pool: Pool
}

/** In either rule set a pool is as many dice as the rating has pips. */
function poolOf(board: Board, person: Person, rating: Modifier, game: Game): Pool {
  const modifiers = person.bonus === 0 ? [rating] : [rating, { source: 'bonus', dice: person.bonus, pips: 0 }]
  return {
    dice: Math.max(0, sumOf(modifiers).dice),
    modifiers,
    penalty: woundPenalty(characterOf(board, person), game),
  }
}

function attributeChoice(board: Board, person: Person, attribute: AttributeId, game: Game): Choice {
  const name = ATTRIBUTE_NAMES[game.ruleSet][attribute]
  const dice = characterOf(board, person).attributes[attribute]
  return {
    skill: null,
    name,
    pool: poolOf(board, person, { source: 'attribute', name, dice, pips: 0 }, game),
  }
}

/** Speech, and these skills if the house rules allow them. The largest pool comes first. */
function speechChoices(board: Board, person: Person, skills: string[], game: Game): [Choice, ...Choice[]] {
  const speech = attributeChoice(board, person, 'charisma', game)
  if (game.houseRules.interrogationSkills === 'attribute') return [speech]
  const trained = skills.flatMap((skill): Choice[] => {
    const name = game.catalogue.skills[skill]?.name
    if (name === undefined) return []
    const dice = skillTotal(characterOf(board, person), skill, game.catalogue)
    return [{ skill, name, pool: poolOf(board, person, { source: 'skill', name, dice, pips: 0 }, game) }]
  })
  const [best = speech, ...others] = [speech, ...trained].toSorted((a, b) => b.pool.dice - a.pool.dice)
  return [best, ...others]
}

export function pressureChoices(board: Board, person: Person, game: Game): [Choice, ...Choice[]] {
  return speechChoices(board, person, PRESSURE_SKILLS, game)
}

export function excusePool(board: Board, game: Game): Pool {
  return speechChoices(board, board.suspect, EXCUSE_SKILLS, game)[0].pool
}

/** Bonus dice reward pressure: they are neither added to this roll nor spent by it. */
export function intuitionPool(board: Board, person: Person, game: Game): Pool {
  return attributeChoice(board, { ...person, bonus: 0 }, 'perception', game).pool
}

/** The highest Speech, then the highest Intuition. */
export function bestInterrogator(board: Board): Person {
  const ratings = (person: Person) => characterOf(board, person).attributes
  const [best] = board.interrogators.toSorted(
    (a, b) => ratings(b).charisma - ratings(a).charisma || ratings(b).perception - ratings(a).perception,
  )
  return best ?? refuse('interrogation-no-interrogator')
}
