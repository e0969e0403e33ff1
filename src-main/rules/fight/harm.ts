import type { Game } from '@shared/campaigns/game'
import type { Sheet } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import { RESISTANCE } from '../d6/test-modifiers'
import { d6Leaving, rowTicked, tickWound, woundOfMargin, type Leaving, type Wound } from '../d6/wounds'
import { testedPips } from '../kyros/test-modifiers'
import { kyrosLeaving, losePv } from '../kyros/wounds'

export type Harm =
  | { ruleSet: 'd6'; margin: number; wound: Wound; condition: Condition }
  | { ruleSet: 'kyros'; pv: number; condition: Condition }

/**
 * Deals a D6 damage total (a crash, a fall) to a person. `resist` rolls their `resistanceModifiers` and gives
 * the total; a KYROS campaign never calls it, and takes Constitution off instead.
 */
export function dealD6Damage(
  sheet: Sheet,
  condition: Condition,
  damage: number,
  game: Game,
  resist: () => number,
): Harm {
  if (game.ruleSet === 'kyros') {
    const pv = Math.max(0, damage - testedPips(sheet, RESISTANCE, game))
    return { ruleSet: 'kyros', pv, condition: losePv(sheet, condition, pv) }
  }
  const margin = damage - resist()
  const wound = rowTicked(condition.wounds, woundOfMargin(margin), game.houseRules.woundRows)
  return { ruleSet: 'd6', margin, wound, condition: tickWound(condition, wound, 'own-row') }
}

/** Why wounds take someone out of action in this campaign; null while they can go on. */
export function leavingOf(sheet: Sheet, condition: Condition, game: Game): Leaving | null {
  return game.ruleSet === 'd6'
    ? d6Leaving(sheet.tier, condition, game.houseRules)
    : kyrosLeaving(sheet, condition, game.houseRules)
}
