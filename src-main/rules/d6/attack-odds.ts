import type { AttackOdds } from '@shared/fight/view'
import { d6Totals } from '../dice/d6-odds'
import {
  certain,
  chanceThat,
  mapped,
  minus,
  plus,
  repeated,
  shifted,
  uniform,
  type Distribution,
} from '../dice/distribution'
import type { Fighter } from '../fight/fight'
import { chanceAfterMiss, damageInRing } from '../fight/scatter'
import type { Strike } from '../fight/strike'
import type { Table } from '../fight/table'
import type { Tally } from '../fight/tally'
import { attackOf, diceThroughCover, toughnessOf } from './attack'
import { damageOf, resistanceOf, stuns, takesOut } from './damage'
import { COVER_DICE, defenceOf, LEAST_DEFENCE } from './defence'
import { MANOEUVRE_RULES } from './manoeuvres'
import { spendFate, workingImplant } from './throws'
import { woundOfMargin, type Wound } from './wounds'

const WOUNDS: Wound[] = ['scratch', 'light', 'serious', 'mortal', 'killed']

function totals(table: Table, fighter: Fighter | null, tally: Tally, moreDice = 0): Distribution {
  const code = { dice: Math.max(1, tally.dice + moreDice), pips: tally.pips }
  return d6Totals(code, table.game.houseRules.wildOne, workingImplant(table, fighter, tally) !== null)
}

function chanceToBeat(attack: Distribution, defence: Distribution): number {
  let chance = 0
  let notAbove = 0
  let next = 0
  attack.chances.forEach((chanceOfTotal, index) => {
    const total = attack.lowest + index
    while (next < defence.chances.length && defence.lowest + next <= total)
      notAbove += defence.chances[next++] ?? 0
    if (total >= LEAST_DEFENCE) chance += chanceOfTotal * notAbove
  })
  return Math.min(1, chance)
}

/** The exact odds of an attack, before anyone spends PP or energy on it. */
export function d6Odds(table: Table, strike: Strike, fate: boolean): AttackOdds {
  const { attacker, target } = strike
  const { own, added } = defenceOf(table, strike)
  const attack = attackOf(table, strike)
  const damage = damageOf(table, strike)
  const resistance = resistanceOf(table, target, attacker.scale)
  if (fate) spendFate(table, attacker, attack)
  const declared = attacker.fateFor === 'damage' ? ([attacker, damage] as const) : null
  const theirs = target.fateFor === 'defence' ? own : target.fateFor === 'resistance' ? resistance : null
  if (declared?.[1].ability && attacker.condition.fate > 0) spendFate(table, ...declared)
  if (theirs && target.condition.fate > 0) spendFate(table, target, theirs)

  if (own && own.dice < 1) own.add('unrolled', -own.dice, -own.pips)
  const dodged = own && own.dice >= 1 ? totals(table, target, own) : certain(0)
  const hitAgainst = (plainDice: number) =>
    attack.dice < 1
      ? 0
      : chanceToBeat(
          totals(table, attacker, attack),
          shifted(plus(dodged, repeated(uniform(6), plainDice)), added.pips),
        )
  const decisive = WOUNDS.filter((wound) => takesOut(table, target, wound, stuns(strike)))
  const takeOutBy = (dealt: Distribution) =>
    chanceThat(minus(dealt, totals(table, target, resistance)), (margin) =>
      decisive.includes(woundOfMargin(margin)),
    )
  const takeOutWith = (moreDice: number) => takeOutBy(totals(table, null, damage, moreDice))
  const takeOutIn = (ring: number) =>
    takeOutBy(mapped(totals(table, null, damage), (full) => damageInRing(full, ring)))

  const hit = hitAgainst(added.dice)
  const harms = MANOEUVRE_RULES[strike.options.manoeuvre].damage !== null
  let takeOut = harms ? hit * takeOutWith(0) + (1 - hit) * chanceAfterMiss(strike, takeOutIn) : 0
  const toughness = target.cover > 0 ? toughnessOf(table, strike) : null
  if (toughness) {
    const hitsCover = hitAgainst(added.dice - COVER_DICE[target.cover]) - hit
    const margins = minus(totals(table, null, damage), totals(table, null, toughness))
    for (const dice of [-4, -2, -1, 0])
      takeOut +=
        hitsCover * chanceThat(margins, (margin) => diceThroughCover(margin) === dice) * takeOutWith(dice)
  }
  return {
    attack: attack.modifiers ?? [],
    defence: [...(own?.modifiers ?? []), ...(added.modifiers ?? [])],
    damage: harms ? (damage.modifiers ?? []) : [],
    resistance: harms ? (resistance.modifiers ?? []) : [],
    cyber: workingImplant(table, attacker, attack) !== null,
    hit,
    takeOut,
  }
}
