import type { HouseRules } from '@shared/campaigns/house-rules'
import type { Sheet } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { D6Roll, DiceAnswer } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { Purpose } from '@shared/fight/log'
import type { PointUse } from '@shared/fight/question'
import { answerD6, totalOf, wildOneEffect } from '../dice/d6-roll'
import type { Fighter } from '../fight/fight'
import { askForDice, note, rollsByHand, type Table } from '../fight/table'
import { afterCyberDie, counterOfFace, implantWorks } from './cyber'
import { isNoTest, totalOfThrow, type Throw } from './throws'

const MOST_PP_A_ROLL = 2
/** A PP die can reach anything, but the fight stops only for a gap that one explosion could close. */
const REACH_OF_PP = [0, 11, 17]
/** The gap on which someone who spends by themselves risks one PP, or two. */
const LIKELY_WITH_PP = [0, 4, 8]
const REACH_OF_ENERGY = 6

export function energyLeft(sheet: Sheet, condition: Condition, houseRules: HouseRules): number {
  const hasEnergy = sheet.tier !== 'extra' && sheet.tier !== 'secondary'
  return hasEnergy ? Math.max(0, houseRules.energy - condition.energySpent) : 0
}

function ppLeftFor(fighter: Fighter, roll: D6Roll, fate: boolean): number {
  return fate ? 0 : Math.min(fighter.condition.pp, MOST_PP_A_ROLL - roll.ppDice.length)
}

function askDice(table: Table, fighter: Fighter, purpose: Purpose): DiceAnswer {
  return askForDice(table, fighter, purpose, { system: 'd6', dice: 1, pips: 0, cyber: false })
}

/** The throws of one die that explodes on 6. A called-out total gives them away. */
function explodingThrows(table: Table, fighter: Fighter, purpose: Purpose): number[] {
  const answer: DiceAnswer = rollsByHand(table, fighter) ? askDice(table, fighter, purpose) : { kind: 'auto' }
  if (answer.kind !== 'result') return answerD6(answer, table.dice, { dice: 1, pips: 0 }, 'counts').wild
  if (answer.value % 6 === 0) refuse('wild-die-unfinished')
  return [...new Array<number>(Math.floor(answer.value / 6)).fill(6), answer.value % 6]
}

function plainFace(table: Table, fighter: Fighter): number {
  const answer: DiceAnswer = rollsByHand(table, fighter)
    ? askDice(table, fighter, 'reroll')
    : { kind: 'auto' }
  const face =
    answer.kind === 'auto'
      ? table.dice.die(6)
      : answer.kind === 'result'
        ? answer.value
        : (answer.faces[0] ?? 0)
  return face >= 1 && face <= 6 ? face : refuse('bad-face', { face })
}

/** Rerolls the lowest die, which is always the best one to reroll. */
function reroll(table: Table, fighter: Fighter, roll: D6Roll): void {
  const lowest = Math.min(...roll.faces)
  const [wild = 6] = roll.wild
  if (roll.faces.length > 0 && (wild > lowest || roll.wildOne === 'cancelled')) {
    roll.faces = roll.faces.with(roll.faces.indexOf(lowest), plainFace(table, fighter))
    return
  }
  roll.wild = explodingThrows(table, fighter, 'reroll')
  roll.wildOne = roll.wild[0] === 1 ? wildOneEffect(table.game.houseRules.wildOne) : null
}

function spendPoint(table: Table, thrown: Throw, fighter: Fighter, roll: D6Roll, use: PointUse): void {
  const { pp, energySpent } = fighter.condition
  fighter.condition =
    use === 'pp'
      ? { ...fighter.condition, pp: pp - 1 }
      : { ...fighter.condition, energySpent: energySpent + 1 }
  const calledOut = roll.wild.length === 0
  const recounts = calledOut && (use === 'reroll' || (use === 'cancel-wild' && roll.wildOne === 'removed'))
  if (use === 'pp') {
    const throws = explodingThrows(table, fighter, 'pp')
    roll.ppDice.push(throws)
    for (const face of throws) roll.total += face
  } else if (use === 'cancel-wild') roll.wildOne = 'cancelled'
  else if (use === 'cancel-cyber') thrown.implant = null
  else if (!calledOut) reroll(table, fighter, roll)

  if (!calledOut) roll.total = totalOf(roll)
  if (recounts) {
    // Only the player sees the faces behind a total that was called out.
    const answer = askDice(table, fighter, 'recount')
    if (answer.kind === 'faces') refuse('fight-wrong-answer')
    if (answer.kind === 'result') roll.total = answer.value
  }
  if (thrown.entry) thrown.entry.total = totalOfThrow(thrown)
  note(table, EVENT_OF_USE[use], fighter, undefined, totalOfThrow(thrown))
}

const EVENT_OF_USE = {
  pp: 'spends-pp',
  'cancel-wild': 'cancels-wild',
  'cancel-cyber': 'cancels-cyber',
  reroll: 'rerolls',
} as const

/** The point that a fighter spends on a throw, if any. `needed` is null when the outcome is not at stake. */
function choosePoint(
  table: Table,
  thrown: Throw,
  fighter: Fighter,
  roll: D6Roll,
  needed: number | null,
): PointUse | null {
  const energy = energyLeft(fighter.sheet, fighter.condition, table.game.houseRules)
  const pp = ppLeftFor(fighter, roll, thrown.fate)
  const gap = needed === null ? Infinity : needed - totalOfThrow(thrown)
  if (fighter.spends === 'auto') {
    if (energy > 0 && roll.wildOne === 'removed' && gap <= 1 + Math.max(0, ...roll.faces))
      return 'cancel-wild'
    return gap <= (LIKELY_WITH_PP[pp] ?? 0) ? 'pp' : null
  }
  if (!table.ask) return null
  const inReach = gap <= (REACH_OF_PP[pp] ?? 0) + Math.min(2, energy) * REACH_OF_ENERGY
  const complicates = roll.wildOne === 'complication' && !isNoTest(thrown.purpose)
  const uses: PointUse[] = []
  if (inReach && pp > 0) uses.push('pp')
  if (energy > 0) {
    if (
      complicates ||
      (roll.wildOne === 'removed' && (inReach || (needed !== null && !isNoTest(thrown.purpose))))
    )
      uses.push('cancel-wild')
    if (roll.cyber === 1 && thrown.implant !== null) uses.push('cancel-cyber')
    if (inReach) uses.push('reroll')
  }
  if (uses.length === 0) return null
  thrown.offered = true
  const answer = table.ask({
    kind: 'points',
    fighterId: fighter.id,
    who: fighter.label,
    purpose: thrown.purpose,
    total: totalOfThrow(thrown),
    needed,
    uses,
    pp: fighter.condition.pp,
    energy,
  })
  return answer.kind === 'points' && (answer.use === null || uses.includes(answer.use))
    ? answer.use
    : refuse('fight-wrong-answer')
}

/** Lets a fighter spend PP and energy until their throw reaches `needed`. Tells whether it does. */
export function reaches(table: Table, thrown: Throw, needed: number): boolean {
  const { fighter, roll } = thrown
  while (fighter && roll && fighter.spends !== 'never' && totalOfThrow(thrown) < needed) {
    const use = choosePoint(table, thrown, fighter, roll, needed)
    if (use === null) break
    spendPoint(table, thrown, fighter, roll, use)
  }
  return totalOfThrow(thrown) >= needed
}

/** Ends a throw: a last chance to cancel a 1, then the complication and the cyber counters. */
export function closeThrow(table: Table, thrown: Throw): void {
  const { fighter, roll } = thrown
  if (!fighter || !roll) return
  while (fighter.spends === 'ask' && !thrown.offered) {
    const use = choosePoint(table, thrown, fighter, roll, null)
    if (use === null) break
    spendPoint(table, thrown, fighter, roll, use)
    thrown.offered = false
  }
  if (roll.wildOne === 'complication' && !isNoTest(thrown.purpose)) note(table, 'complication', fighter)
  const counter = counterOfFace(roll.cyber)
  if (thrown.implant === null || counter === null) return
  fighter.condition = afterCyberDie(fighter.condition, thrown.implant, roll.cyber)
  note(table, counter, fighter, undefined, fighter.condition[counter])
  if (!implantWorks(fighter.condition, thrown.implant, table.game.houseRules))
    note(table, 'implant-stops', fighter)
}
