import type { Game } from '@shared/campaigns/game'
import type { Character } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { FreeTest, FreeTestOdds, FreeTestResult, Spending } from '@shared/dice/free-test'
import type { DiceAnswer, Roll } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { afterCyberDie, counterOfFace } from '../d6/cyber'
import { d6Chance } from '../dice/d6-odds'
import { answerD6, explodingDie, isCriticalFailure } from '../dice/d6-roll'
import { poolChance } from '../dice/pool-odds'
import { answerPool } from '../dice/pool-roll'
import type { DiceSource } from '../dice/random'
import { degreeOf, helpOf } from './d6-tables'
import { prepareTest } from './prepare-test'
import { conditionAfter, rollAfter, spendableOn } from './spending'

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

/** One more die, thrown by the app or called out by a player. A total gives its throws: 14 is 6, 6, 2. */
function oneDie(answer: DiceAnswer, dice: DiceSource, explodes: boolean): number[] {
  if (answer.kind === 'auto') return explodes ? explodingDie(dice) : [dice.die(6)]
  const total = answer.kind === 'result' ? answer.value : answer.faces.reduce((sum, face) => sum + face, 0)
  if (total < 1 || (total > 6 && !explodes)) refuse('bad-face', { face: total })
  if (explodes && total % 6 === 0) refuse('wild-die-unfinished')
  return [...new Array<number>(Math.floor(total / 6)).fill(6), total % 6].filter((face) => face > 0)
}

export function spendOnTest(
  test: FreeTest,
  { roll, cyber }: Pick<FreeTestResult, 'roll' | 'cyber'>,
  { kind }: Spending,
  answer: DiceAnswer,
  dice: DiceSource,
  game: Game,
): Outcome {
  const condition = characterOf(test)?.condition ?? null
  if (roll?.system !== 'd6' || !outcomeOf(test, roll, cyber, condition, game).result.spendable.includes(kind))
    refuse('nothing-to-spend')
  const changed = rollAfter(kind, roll, (explodes) => oneDie(answer, dice, explodes), game)
  return outcomeOf(
    test,
    changed,
    kind === 'cancel-cyber' ? null : cyber,
    condition && conditionAfter(kind, condition),
    game,
  )
}
