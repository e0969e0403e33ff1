import type { Game } from '@shared/campaigns/game'
import type { Character } from '@shared/characters/character'
import { UNHURT, type Condition } from '@shared/characters/condition'
import type { DiceAnswer } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import { MINUTES, type CareEffect, type RestTest } from '@shared/party/time'
import { afterCyberDie, servingImplant } from '../d6/cyber'
import { d6TestModifiers } from '../d6/test-modifiers'
import { improveWounds, RECOVERY, woundLevel, worsenWounds } from '../d6/wounds'
import { answerD6, isCriticalFailure } from '../dice/d6-roll'
import { sumOf } from '../dice/modifiers'
import type { DiceSource } from '../dice/random'
import { losePv, pvLeft, runDeathClock } from '../kyros/wounds'

/** The rules speak of a night's rest without giving its length. */
const NIGHT = 6 * MINUTES.hour

const REST_TEST: Tested = { kind: 'attribute', attribute: 'vigour', roll: 'rest' }

export interface Rested {
  condition: Condition
  tests: RestTest[]
  minutesToNext: number | null
}

/** Where each rest test's dice come from. */
export interface RestDice {
  source: DiceSource
  answerFor(test: number): DiceAnswer
}

function restTest(
  character: Character,
  condition: Condition,
  difficulty: number,
  answer: DiceAnswer,
  source: DiceSource,
  game: Game,
): [Condition, RestTest] {
  const modifiers = d6TestModifiers(character, condition, REST_TEST, game)
  const code = sumOf(modifiers)
  if (code.dice < 1) return [condition, { modifiers, roll: null, difficulty, effect: 'unchanged' }]
  const implant = servingImplant(character, condition, REST_TEST, game)
  const roll = answerD6(answer, source, code, game.houseRules.wildOne, implant !== null)
  const counted = implant === null ? condition : afterCyberDie(condition, implant, roll.cyber)
  const passed = roll.total >= difficulty
  const effect: CareEffect = passed ? 'improved' : isCriticalFailure(roll, passed) ? 'worsened' : 'unchanged'
  const after = { improved: improveWounds, worsened: worsenWounds, unchanged: (same: Condition) => same }[
    effect
  ](counted)
  return [after, { modifiers, roll, difficulty, effect }]
}

function restD6(character: Character, minutes: number, dice: RestDice, game: Game): Rested {
  const tests: RestTest[] = []
  let { condition } = character
  let rested = condition.restedMinutes + minutes
  let minutesToNext: number | null = null
  while (!condition.dead) {
    const level = woundLevel(condition.wounds)
    if (level === 0 || level === 1) break
    const { restMinutes, restDifficulty } = RECOVERY[level]
    if (rested < restMinutes) {
      minutesToNext = restMinutes - rested
      break
    }
    // Pass or fail, the next test takes a whole new period.
    rested -= restMinutes
    const [after, test] = restTest(
      character,
      condition,
      restDifficulty,
      dice.answerFor(tests.length),
      dice.source,
      game,
    )
    condition = after
    tests.push(test)
  }
  if (condition.dead) return { condition, tests, minutesToNext }
  condition = {
    ...condition,
    wounds: { ...condition.wounds, scratch: 0 },
    restedMinutes: minutesToNext === null ? 0 : rested,
  }
  if (minutes >= NIGHT)
    condition = {
      ...condition,
      energySpent: 0,
      psychosis: 0,
      cyberBlame: { ...condition.cyberBlame, psychosis: UNHURT.cyberBlame.psychosis },
    }
  return { condition, tests, minutesToNext }
}

function restKyros(character: Character, minutes: number, game: Game): Rested {
  const { condition, attributes } = character
  // At 0 PV it takes medical care and the survival roll, not rest.
  const heals =
    game.houseRules.weeklyRecovery === 'constitution' &&
    condition.pvLost > 0 &&
    pvLeft(character, condition) > 0
  if (!heals) return { condition, tests: [], minutesToNext: null }
  const rested = condition.restedMinutes + minutes
  const healed = losePv(
    character,
    condition,
    -Math.floor(rested / MINUTES.week) * Math.max(1, attributes.vigour),
  )
  const restedMinutes = healed.pvLost > 0 ? rested % MINUTES.week : 0
  return {
    condition: { ...healed, restedMinutes },
    tests: [],
    minutesToNext: healed.pvLost > 0 ? MINUTES.week - restedMinutes : null,
  }
}

/** Lets time pass for one character. The death clock runs whether or not they rest. */
export function passTime(
  character: Character,
  minutes: number,
  rests: boolean,
  dice: RestDice,
  game: Game,
): Rested {
  const condition =
    game.ruleSet === 'kyros' ? runDeathClock(character.condition, minutes * 60) : character.condition
  if (condition.dead || !rests) return { condition, tests: [], minutesToNext: null }
  switch (game.ruleSet) {
    case 'd6':
      return restD6(character, minutes, dice, game)
    case 'kyros':
      return restKyros({ ...character, condition }, minutes, game)
  }
}
