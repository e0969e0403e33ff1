import type { DieCode } from '@shared/dice/die-code'
import type { D6Roll } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { Purpose, RollEntry } from '@shared/fight/log'
import type { Text } from '@shared/text'
import { answerD6, rollD6, rollUnseen } from '../dice/d6-roll'
import type { Fighter } from '../fight/fight'
import { isOpenRoll, note, rollsByHand, type Table } from '../fight/table'
import type { Tally } from '../fight/tally'
import { implantWorks } from './cyber'

/** A roll on the table, which points may still change. */
export interface Throw {
  fighter: Fighter | null
  purpose: Purpose
  /** The skill or attribute, at a table that has someone to ask about it. */
  rating: Text | undefined
  /** Null for a test under 1D, which fails unrolled. */
  roll: D6Roll | null
  /** What counts beside the roll, and the least that the total can be. */
  added: number
  floor: number
  fate: boolean
  implant: string | null
  /** Whether the player has chosen to spend nothing more on it. */
  declined: boolean
  entry: RollEntry | null
}

export function totalOfThrow({ roll, added, floor }: Throw): number {
  return Math.max(floor, (roll ? roll.total : 0) + added)
}

/** These are no tests: they never go under 1D, and never fail critically. */
export function isNoTest(purpose: Purpose): boolean {
  return (
    purpose === 'damage' || purpose === 'resistance' || purpose === 'initiative' || purpose === 'toughness'
  )
}

export function workingImplant(table: Table, fighter: Fighter | null, { ability }: Tally): string | null {
  if (!fighter || !ability) return null
  for (const id of ability.implants) if (implantWorks(fighter.condition, id, table.game.houseRules)) return id
  return null
}

/** Doubles a character's own dice and pips. */
export function spendFate(table: Table, fighter: Fighter, tally: Tally): void {
  if (fighter.condition.fate < 1) refuse('fight-no-fate', { name: fighter.label })
  fighter.condition = { ...fighter.condition, fate: fighter.condition.fate - 1 }
  tally.add('fate', tally.ability?.own.dice ?? 0, tally.ability?.own.pips ?? 0)
  note(table, 'spends-fate', fighter)
}

function diceOf(tally: Tally, purpose: Purpose): number {
  return isNoTest(purpose) ? Math.max(1, tally.dice) : tally.dice
}

function askForRoll(table: Table, thrown: Throw, tally: Tally): D6Roll {
  const { fighter, purpose } = thrown
  const cyber = thrown.implant !== null
  const code = { dice: diceOf(tally, purpose), pips: tally.pips }
  const offersFate = !thrown.fate && tally.ability !== null && (fighter?.condition.fate ?? 0) > 0
  const answer = table.ask?.({
    kind: 'dice',
    fighterId: fighter?.id ?? null,
    who: fighter?.label ?? '',
    purpose,
    rating: thrown.rating,
    request: { system: 'd6', ...code, cyber },
    offersFate,
  })
  if (answer?.kind === 'fate' && offersFate && fighter) {
    thrown.fate = true
    spendFate(table, fighter, tally)
    return askForRoll(table, thrown, tally)
  }
  if (answer?.kind !== 'dice') refuse('fight-wrong-answer')
  return answerD6(answer.dice, table.dice, code, table.game.houseRules.wildOne, cyber)
}

function rollFor({ dice, game, log }: Table, { fighter, implant }: Throw, code: DieCode): D6Roll {
  const { wildOne } = game.houseRules
  const unseen = log === null && implant === null && (fighter === null || fighter.spends === 'never')
  return unseen ? rollUnseen(dice, code, wildOne) : rollD6(dice, code, wildOne, implant !== null)
}

/** Below any total. An infinity would make every total a float, which a forecast pays for. */
const NO_FLOOR = -1_000_000

/** A throw with no dice in it, such as a fixed defence. */
export function unrolled(fighter: Fighter | null, purpose: Purpose): Throw {
  return {
    fighter,
    purpose,
    rating: undefined,
    roll: null,
    added: 0,
    floor: NO_FLOOR,
    fate: false,
    implant: null,
    declined: false,
    entry: null,
  }
}

export function logThrow(table: Table, thrown: Throw, tally: Tally): void {
  if (!table.log) return
  const { fighter, purpose, roll } = thrown
  const total = totalOfThrow(thrown)
  // A test against surprise would tell the players that there is an ambush.
  const open = purpose !== 'alertness' && isOpenRoll(table, fighter)
  thrown.entry = {
    type: 'roll',
    who: fighter?.label ?? '',
    purpose,
    modifiers: tally.modifiers ?? [],
    roll,
    total,
    open,
  }
  table.log.push(thrown.entry)
}

/** Rolls a tally, or waits for the player's dice. The caller closes the throw once its outcome is known. */
export function throwDice(
  table: Table,
  fighter: Fighter | null,
  purpose: Purpose,
  tally: Tally,
  fate = false,
): Throw {
  const thrown = unrolled(fighter, purpose)
  if (table.ask) thrown.rating = tally.rating
  const declared = fighter?.fateFor === purpose && fighter.condition.fate > 0 && tally.ability !== null
  if (fighter && (fate || declared)) {
    if (declared) fighter.fateFor = null
    thrown.fate = true
    spendFate(table, fighter, tally)
  }
  const dice = diceOf(tally, purpose)
  if (dice >= 1) {
    thrown.implant = workingImplant(table, fighter, tally)
    thrown.roll = rollsByHand(table, fighter)
      ? askForRoll(table, thrown, tally)
      : rollFor(table, thrown, { dice, pips: tally.pips })
  }
  logThrow(table, thrown, tally)
  return thrown
}
