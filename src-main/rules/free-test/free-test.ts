import type { Game } from '@shared/campaigns/game'
import type { Character } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { FreeTest, FreeTestOdds, FreeTestResult } from '@shared/dice/free-test'
import type { PointOffer, PointUse } from '@shared/dice/points'
import type { D6Roll, DiceAnswer, Roll } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { afterCyberDie, counterOfFace, withoutLastMalfunction } from '../d6/cyber'
import { afterSpending, energyLeft, ppAllowed, requestFor, rollAfter, usesOn } from '../d6/spending'
import { d6Chance } from '../dice/d6-odds'
import { answerD6, isCriticalFailure } from '../dice/d6-roll'
import { poolChance } from '../dice/pool-odds'
import { answerPool } from '../dice/pool-roll'
import type { DiceSource } from '../dice/random'
import { degreeOf, helpOf } from './d6-tables'
import { prepareTest } from './prepare-test'

/** The odds run at least up to the first legendary difficulty. */
const LEGENDARY = 31

export interface Outcome {
  result: FreeTestResult
  /** The character's, after the roll; null for typed dice. */
  condition: Condition | null
}

const characterOf = ({ what }: FreeTest): Character | null =>
  typeof what === 'string' ? null : what.character

export function oddsOf(test: FreeTest, game: Game): FreeTestOdds {
  const { request, modifiers, penalty, difficulty } = prepareTest(test, game)
  const chanceOf = (target: number): number =>
    request.system === 'd6'
      ? d6Chance(request, target, game.houseRules.wildOne, request.cyber)
      : poolChance(request.dice, target, penalty)
  const last =
    request.system === 'd6'
      ? Math.max(LEGENDARY + 4, request.dice * 5 + request.pips)
      : Math.max(1, request.dice)
  return {
    request,
    modifiers,
    penalty: penalty.successes + penalty.faces,
    difficulty,
    chance: difficulty === null ? null : chanceOf(difficulty),
    chances: Array.from({ length: last }, (_, index) => chanceOf(index + 1)),
    canSpendFate:
      request.system === 'd6' && game.ruleSet === 'd6' && (characterOf(test)?.condition.fate ?? 1) > 0,
  }
}

function verdictOf(roll: Roll | null, difficulty: number | null): FreeTestResult['verdict'] {
  if (difficulty === null) return null
  const margin = (roll === null ? 0 : roll.system === 'd6' ? roll.total : roll.successes) - difficulty
  const passed = margin >= 0
  if (roll?.system !== 'd6') return { passed, margin, critical: false, degree: null, help: 0 }
  return {
    passed,
    margin,
    critical: isCriticalFailure(roll, passed),
    degree: degreeOf(margin),
    help: helpOf(margin),
  }
}

/** What can still be spent on a roll. With no character, the GM keeps count. */
function spendableOn(
  roll: D6Roll,
  character: Character | null,
  usedFate: boolean,
  cyberOneStands: boolean,
  { houseRules }: Game,
): PointOffer[] {
  const pp = ppAllowed(roll, character?.condition.pp ?? Infinity, usedFate)
  const energy = character ? energyLeft(character, character.condition, houseRules) : Infinity
  return usesOn(roll, pp, energy, cyberOneStands).map((use) => ({ use, request: requestFor(use, roll) }))
}

function outcomeOf(
  test: FreeTest,
  roll: Roll | null,
  cyber: FreeTestResult['cyber'],
  condition: Condition | null,
  game: Game,
): Outcome {
  const before = characterOf(test)
  const character = before && condition && { ...before, condition }
  const canSpend = roll?.system === 'd6' && game.ruleSet === 'd6'
  const spendable = canSpend ? spendableOn(roll, character, test.fate, cyber === 'malfunction', game) : []
  return {
    condition,
    result: { roll, cyber, spendable, verdict: verdictOf(roll, prepareTest(test, game).difficulty) },
  }
}

export function rollTest(test: FreeTest, answer: DiceAnswer, dice: DiceSource, game: Game): Outcome {
  const { request, penalty, implant } = prepareTest(test, game)
  let condition = characterOf(test)?.condition ?? null
  if (request.dice < 1) return outcomeOf(test, null, null, condition, game)
  if (request.system === 'kyros')
    return outcomeOf(test, answerPool(answer, dice, request.dice, penalty), null, condition, game)

  const roll = answerD6(answer, dice, request, game.houseRules.wildOne, request.cyber)
  if (condition && test.fate) {
    if (condition.fate < 1) refuse('nothing-to-spend')
    condition = { ...condition, fate: condition.fate - 1 }
  }
  if (condition && implant !== null) condition = afterCyberDie(condition, implant, roll.cyber)
  return outcomeOf(test, roll, counterOfFace(roll.cyber), condition, game)
}

export function spendOnTest(
  test: FreeTest,
  { roll, cyber }: Pick<FreeTestResult, 'roll' | 'cyber'>,
  use: PointUse,
  answer: DiceAnswer,
  dice: DiceSource,
  game: Game,
): Outcome {
  const condition = characterOf(test)?.condition ?? null
  const { spendable } = outcomeOf(test, roll, cyber, condition, game).result
  if (roll?.system !== 'd6' || !spendable.some((offer) => offer.use === use)) refuse('nothing-to-spend')
  const changed = rollAfter(use, roll, answer, dice, game.houseRules.wildOne)
  const spent = condition && afterSpending(condition, use)
  return use === 'cancel-cyber'
    ? outcomeOf(test, changed, null, spent && withoutLastMalfunction(spent), game)
    : outcomeOf(test, changed, cyber, spent, game)
}
