import type { Game } from '@shared/campaigns/game'
import type { Armour, Weapon } from '@shared/catalogue/catalogue'
import type { Sheet } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import { codeOfRating, ratingOfCode } from '@shared/dice/die-code'
import type { Modifier } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import { woundPenalty } from '../d6/wounds'
import { sumOf } from '../dice/modifiers'
import type { PoolPenalty } from '../dice/pool-roll'
import { bonusModifiers, testedRating } from '../fight/own-modifiers'
import { poolPenalty } from './wounds'

/** The dice of a character's pool. As with ratings, each pip of a speciality or trait is one die. */
export function kyrosTestModifiers(sheet: Sheet, tested: Tested, game: Game): Modifier[] {
  const { rating, name } = testedRating(sheet, tested, game)
  const bonuses = bonusModifiers(sheet, tested, game).map((bonus) => ({
    ...bonus,
    dice: ratingOfCode(bonus),
    pips: 0,
  }))
  return [{ source: tested.kind, name, dice: rating, pips: 0 }, ...bonuses]
}

/** A rating with its traits, where KYROS counts it instead of rolling it: against a fall, or for a week's rest. */
export function testedPips(sheet: Sheet, tested: Tested, game: Game): number {
  return sumOf(kyrosTestModifiers(sheet, tested, game)).dice
}

/** What wounds cost a pool. In a D6 campaign each die of penalty costs one success. */
export function kyrosTestPenalty(sheet: Sheet, condition: Condition, game: Game): PoolPenalty {
  return game.ruleSet === 'kyros'
    ? poolPenalty(sheet, condition, game.houseRules)
    : { successes: woundPenalty(condition.wounds), faces: 0 }
}

export function weaponModifier(weapon: Pick<Weapon, 'kyrosModifier' | 'damage'>): number {
  return weapon.kyrosModifier ?? codeOfRating(weapon.damage).dice
}

export function armourModifier(armour: Armour): number {
  return armour.kyrosModifier ?? codeOfRating(armour.protection).dice
}
