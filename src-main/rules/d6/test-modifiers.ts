import type { Game } from '@shared/campaigns/game'
import type { Sheet } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { Modifier } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import { ratingModifier } from '../dice/modifiers'
import { bonusModifiers, rollId, testedRating } from '../fight/own-modifiers'
import { stagePenalty } from '../kyros/wounds'
import { woundPenalty } from './wounds'

const TESTS_OF_LIMB = {
  arm: [
    'brawling',
    'melee-combat',
    'marksmanship',
    'throwing',
    'climbing',
    'swimming',
    'lifting',
    'sleight-of-hand',
    'lockpicking',
    'piloting',
    'gunnery',
    'repair',
    'medicine',
  ],
  leg: ['acrobatics', 'dodge', 'running', 'jumping', 'climbing', 'swimming', 'sneak', 'riding'],
}

const ROLLS_WITHOUT_WOUND_PENALTY = ['resistance', 'rest', 'resources']

/** The part of a test that comes from the sheet alone: rating, speciality and traits. */
export function d6OwnModifiers(sheet: Sheet, tested: Tested, game: Game): Modifier[] {
  const { rating, name } = testedRating(sheet, tested, game)
  return [ratingModifier(tested.kind, rating, name), ...bonusModifiers(sheet, tested, game)]
}

/** The dice that wounds cost a D6 roll. In a KYROS campaign each point of penalty costs one. */
export function woundDice(sheet: Sheet, condition: Condition, roll: string, game: Game): number {
  const dice = game.ruleSet === 'd6' ? woundPenalty(condition.wounds) : stagePenalty(sheet, condition)
  return dice > 0 && ROLLS_WITHOUT_WOUND_PENALTY.includes(roll) ? 0 : dice
}

export function limbDice({ disabledLimbs }: Condition, roll: string): number {
  let dice = 0
  for (const limb of disabledLimbs) if (TESTS_OF_LIMB[limb].includes(roll)) dice++
  return dice
}

/** Every modifier of a character's D6 test, in a campaign of either rule set. */
export function d6TestModifiers(sheet: Sheet, condition: Condition, tested: Tested, game: Game): Modifier[] {
  const modifiers = d6OwnModifiers(sheet, tested, game)
  const wounds = woundDice(sheet, condition, rollId(tested), game)
  const limb = limbDice(condition, rollId(tested))
  if (wounds > 0) modifiers.push({ source: 'wounds', dice: -wounds, pips: 0 })
  if (limb > 0) modifiers.push({ source: 'limb', dice: -limb, pips: 0 })
  return modifiers
}

export const RESISTANCE: Tested = { kind: 'attribute', attribute: 'vigour', roll: 'resistance' }

/** Vigour and armour, with no wound penalty. Roll it at 1D or more. */
export function resistanceModifiers(sheet: Sheet, game: Game): Modifier[] {
  const modifiers = d6OwnModifiers(sheet, RESISTANCE, game)
  const armour = sheet.armour === null ? undefined : game.catalogue.armour[sheet.armour]
  if (armour?.protection) modifiers.push(ratingModifier('armour', armour.protection, armour.name))
  return modifiers
}

/** Half the Vigour dice, pips dropped, rounded up. */
export function strengthDice(sheet: Sheet): number {
  return Math.ceil(Math.floor(sheet.attributes.vigour / 3) / 2)
}
