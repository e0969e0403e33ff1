import type { Catalogue } from '@shared/catalogue/catalogue'
import type { Sheet } from '@shared/characters/character'

/** A skill's total in pips. An untrained skill rolls its attribute. */
export function skillTotal(sheet: Sheet, skillId: string, catalogue: Catalogue): number {
  const attribute = catalogue.skills[skillId]?.attribute
  return Math.max(0, (attribute ? sheet.attributes[attribute] : 0) + (sheet.skills[skillId] ?? 0))
}
