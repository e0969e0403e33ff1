import type { HouseRules } from '@shared/campaigns/house-rules'
import type { DieCode } from '@shared/dice/die-code'
import type { D6Roll, DiceAnswer } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { plainDice, type DiceSource } from './random'

export type WildOneRule = HouseRules['wildOne']

/** A die that is thrown again on every 6. */
export function explodingDie(source: DiceSource): number[] {
  const throws = [source.die(6)]
  while (throws[throws.length - 1] === 6) throws.push(source.die(6))
  return throws
}

function sum(faces: readonly number[]): number {
  let total = 0
  for (let die = 0; die < faces.length; die++) total += faces[die] ?? 0
  return total
}

function highest(faces: readonly number[]): number {
  let best = 0
  for (let die = 0; die < faces.length; die++) best = Math.max(best, faces[die] ?? 0)
  return best
}

/** The total of a roll's faces. A PP die is never the one that a wild 1 removes. */
export function totalOf(roll: Omit<D6Roll, 'total'>): number {
  let total = sum(roll.faces) + sum(roll.wild) + (roll.cyber ?? 0) + roll.pips
  for (const throws of roll.ppDice) total += sum(throws)
  return roll.wildOne === 'removed' ? total - 1 - highest(roll.faces) : total
}

export function wildOneEffect(rule: WildOneRule): D6Roll['wildOne'] {
  return rule === 'removes' ? 'removed' : 'complication'
}

function rollOf(
  faces: number[],
  wild: number[],
  cyber: number | null,
  pips: number,
  rule: WildOneRule,
): D6Roll {
  const wildOne = wild[0] === 1 ? wildOneEffect(rule) : null
  const roll: D6Roll = { system: 'd6', faces, wild, ppDice: [], cyber, pips, wildOne, total: 0 }
  roll.total = totalOf(roll)
  return roll
}

/** Rolls a code of at least 1D, of which one die is wild. */
export function rollD6(source: DiceSource, code: DieCode, rule: WildOneRule, cyber = false): D6Roll {
  const faces = plainDice(source, code.dice - 1)
  const wild = explodingDie(source)
  return rollOf(faces, wild, cyber ? source.die(8) : null, code.pips, rule)
}

const NO_FACES: never[] = []

/** The same dice as `rollD6`, for a roll that nobody will look at or spend a point on: only its total is kept. */
export function rollUnseen(source: DiceSource, { dice, pips }: DieCode, rule: WildOneRule): D6Roll {
  let total = pips
  let best = 0
  for (let left = dice - 1; left > 0; left--) {
    const face = source.die(6)
    total += face
    best = Math.max(best, face)
  }
  let wild = source.die(6)
  const wildOne = wild === 1 ? wildOneEffect(rule) : null
  total += wildOne === 'removed' ? -best : wild
  while (wild === 6) total += wild = source.die(6)
  return {
    system: 'd6',
    faces: NO_FACES,
    wild: NO_FACES,
    ppDice: NO_FACES,
    cyber: null,
    pips,
    wildOne,
    total,
  }
}

function typedFaces(typed: number[], code: DieCode, rule: WildOneRule, cyber: boolean): D6Roll {
  const sixSided = cyber ? typed.slice(0, -1) : typed
  const faces = sixSided.slice(0, code.dice - 1)
  const wild = sixSided.slice(code.dice - 1)
  const impossible = sixSided.find((face) => face > 6)
  if (impossible !== undefined) refuse('bad-face', { face: impossible })
  if (wild.length === 0 || wild.slice(0, -1).some((face) => face !== 6)) {
    refuse('wrong-face-count', { expected: code.dice + Number(cyber), given: typed.length })
  }
  if (wild.at(-1) === 6) refuse('wild-die-unfinished')
  return rollOf(faces, wild, cyber ? (typed.at(-1) ?? null) : null, code.pips, rule)
}

/** The roll that a player's real dice make, or a fresh one if the GM leaves it to the app. */
export function answerD6(
  answer: DiceAnswer,
  source: DiceSource,
  code: DieCode,
  rule: WildOneRule,
  cyber = false,
): D6Roll {
  switch (answer.kind) {
    case 'auto':
      return rollD6(source, code, rule, cyber)
    case 'faces':
      return typedFaces(answer.faces, code, rule, cyber)
    case 'result':
      return {
        ...rollOf([], [], cyber ? (answer.cyber ?? null) : null, code.pips, rule),
        wildOne: answer.ones > 0 ? wildOneEffect(rule) : null,
        total: answer.value,
      }
  }
}

/** A failed test whose wild die showed an uncancelled 1. */
export function isCriticalFailure(roll: D6Roll, passed: boolean): boolean {
  return !passed && (roll.wildOne === 'removed' || roll.wildOne === 'complication')
}
