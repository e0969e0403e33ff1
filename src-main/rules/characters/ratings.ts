import type { Catalogue } from '@shared/catalogue/catalogue'
import { findEntry } from '@shared/catalogue/entry'
import type { Sheet } from '@shared/characters/character'
import { codeOfRating, PIPS_PER_DIE } from '@shared/dice/die-code'

const PLAIN_SPECIALITY_POINTS = 6
const POINTS_PER_EXPERT_BONUS = 3

type Ratings = Pick<Sheet, 'attributes' | 'skills'>

/** A skill's total in pips. An untrained skill rolls its attribute. */
export function skillTotal(sheet: Ratings, skillId: string, catalogue: Catalogue): number {
  const attribute = catalogue.skills[skillId]?.attribute
  return Math.max(0, (attribute ? sheet.attributes[attribute] : 0) + (findEntry(sheet.skills, skillId) ?? 0))
}

export function specialityBonus(points: number): number {
  const expert = Math.max(0, points - PLAIN_SPECIALITY_POINTS)
  return points - expert + Math.floor(expert / POINTS_PER_EXPERT_BONUS)
}

/** The Resources that a character starts with, in pips. */
export function startingResources(sheet: Ratings, catalogue: Catalogue): number {
  const diceOf = (rating: number) => codeOfRating(rating).dice
  const fromAttribute = (rating: number) => (diceOf(rating) <= 1 ? -1 : diceOf(rating) >= 4 ? 1 : 0)
  const trades = ['business', 'bargain'].some((skill) => diceOf(skillTotal(sheet, skill, catalogue)) >= 8)
  const { charisma, knowledge } = sheet.attributes
  return Math.max(1, 3 + fromAttribute(charisma) + fromAttribute(knowledge) + Number(trades)) * PIPS_PER_DIE
}
