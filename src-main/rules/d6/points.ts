import type { PointUse } from '@shared/dice/points'
import type { D6Roll, DiceAnswer } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { FightEvent } from '@shared/fight/log'
import type { Fighter } from '../fight/fight'
import { askForDice, note, rollsByHand, type Table } from '../fight/table'
import { afterCyberDie, counterOfFace, implantWorks } from './cyber'
import { afterSpending, energyLeft, ppAllowed, requestFor, rollAfter, usesOn } from './spending'
import { isNoTest, totalOfThrow, type Throw } from './throws'

/** A PP die can reach anything, but the fight stops only for a gap that one explosion could close. */
const REACH_OF_PP = [0, 11, 17]
/** The gap on which someone who spends by themselves risks one PP, or two. */
const LIKELY_WITH_PP = [0, 4, 8]
const REACH_OF_ENERGY = 6

const EVENT_OF_USE: Record<PointUse, FightEvent> = {
  pp: 'spends-pp',
  'cancel-wild': 'cancels-wild',
  'cancel-cyber': 'cancels-cyber',
  reroll: 'rerolls',
  'reroll-wild': 'rerolls-wild',
  'reroll-pp': 'rerolls',
}

function diceFor(table: Table, fighter: Fighter, roll: D6Roll, use: PointUse): DiceAnswer {
  const request = rollsByHand(table, fighter) ? requestFor(use, roll) : null
  if (request?.system !== 'd6') return { kind: 'auto' }
  return askForDice(table, fighter, request.recount ? 'recount' : use === 'pp' ? 'pp' : 'reroll', request)
}

function spendPoint(table: Table, thrown: Throw, fighter: Fighter, roll: D6Roll, use: PointUse): void {
  const answer = diceFor(table, fighter, roll, use)
  fighter.condition = afterSpending(fighter.condition, use)
  // In place, since the log holds the same roll.
  Object.assign(roll, rollAfter(use, roll, answer, table.dice, table.game.houseRules.wildOne))
  if (use === 'cancel-cyber') thrown.implant = null
  if (thrown.entry) thrown.entry.total = totalOfThrow(thrown)
  note(table, EVENT_OF_USE[use], fighter, undefined, totalOfThrow(thrown))
}

/** The point that a fighter spends on a throw, if any. `needed` is null when the outcome is not at stake. */
function choosePoint(
  table: Table,
  thrown: Throw,
  fighter: Fighter,
  roll: D6Roll,
  needed: number | null,
): PointUse | null {
  const energy = energyLeft(fighter.sheet, fighter.condition, table.game.houseRules)
  const pp = ppAllowed(roll, fighter.condition.pp, thrown.fate)
  const gap = needed === null ? Infinity : needed - totalOfThrow(thrown)
  if (fighter.spends === 'auto') {
    if (energy > 0 && roll.wildOne === 'removed' && gap <= 1 + Math.max(0, ...roll.faces))
      return 'cancel-wild'
    return gap <= (LIKELY_WITH_PP[pp] ?? 0) ? 'pp' : null
  }
  if (!table.ask) return null
  const inReach = gap <= (REACH_OF_PP[pp] ?? 0) + Math.min(2, energy) * REACH_OF_ENERGY
  // In a test, a wild 1 brings a complication or makes a failure critical, whatever the gap.
  const oneHarms = !isNoTest(thrown.purpose) && (roll.wildOne === 'complication' || needed !== null)
  const uses = usesOn(roll, pp, energy, roll.cyber === 1 && thrown.implant !== null).filter((use) =>
    use === 'cancel-wild'
      ? oneHarms || (inReach && roll.wildOne === 'removed')
      : inReach || use === 'cancel-cyber',
  )
  if (uses.length === 0) return null
  const answer = table.ask({
    kind: 'points',
    fighterId: fighter.id,
    who: fighter.label,
    purpose: thrown.purpose,
    rating: thrown.rating,
    total: totalOfThrow(thrown),
    needed,
    uses,
    pp: fighter.condition.pp,
    energy,
  })
  if (answer.kind !== 'points' || (answer.use !== null && !uses.includes(answer.use)))
    refuse('fight-wrong-answer')
  thrown.declined = answer.use === null
  return answer.use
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
  while (fighter.spends === 'ask' && !thrown.declined) {
    const use = choosePoint(table, thrown, fighter, roll, null)
    if (use === null) break
    spendPoint(table, thrown, fighter, roll, use)
  }
  if (roll.wildOne === 'complication' && !isNoTest(thrown.purpose)) note(table, 'complication', fighter)
  const counter = counterOfFace(roll.cyber)
  if (thrown.implant === null || counter === null) return
  fighter.condition = afterCyberDie(fighter.condition, thrown.implant, roll.cyber)
  note(table, counter, fighter, undefined, fighter.condition[counter])
  if (!implantWorks(fighter.condition, thrown.implant, table.game.houseRules))
    note(table, 'implant-stops', fighter)
}
