import { makeDieCode, type DieCode } from '@shared/dice/die-code'
import { refuse } from '@shared/failures/failure'
import type { HarmDealt } from '@shared/fight/command'
import { resist, resistanceOf } from '../d6/damage'
import { RESISTANCE } from '../d6/test-modifiers'
import { rollTotal } from '../d6/tests'
import { changePv, hurt } from '../kyros/damage'
import { kyrosTestModifiers } from '../kyros/test-modifiers'
import { goWithoutAir, holdBreath } from './asphyxia'
import { isPresent, type Fighter } from './fight'
import { note, type Table } from './table'
import { Tally } from './tally'

const LEAST_HARMFUL_FALL = 3
const METRES_PER_FALL_DIE = 1.5

/** In KYROS, a D6 total costs what Constitution and traits leave of it. */
function pvOfTotal(table: Table, target: Fighter, total: number): number {
  const damage = new Tally(table).add('damage', 0, total)
  for (const { source, name, dice } of kyrosTestModifiers(target.sheet, RESISTANCE, table.game))
    damage.add(source, 0, -dice, name)
  const pv = Math.max(0, damage.pips)
  table.log?.push({ type: 'damage', modifiers: damage.modifiers ?? [], total: pv })
  return pv
}

/** One roll of a D6 code that each target resists alone. */
export function dealCode(
  table: Table,
  targets: readonly Fighter[],
  { dice, pips }: DieCode,
  fromAction = false,
): void {
  const total = rollTotal(table, null, 'damage', new Tally(table).add('damage', dice, pips))
  for (const target of targets) {
    if (table.game.ruleSet === 'd6') resist(table, target, resistanceOf(table, target), total, null, false)
    else (fromAction ? hurt : changePv)(table, target, pvOfTotal(table, target, total))
  }
}

function dealPoints(table: Table, target: Fighter, amount: number): void {
  if (table.game.ruleSet === 'kyros') return changePv(table, target, amount)
  if (amount < 0) refuse('fight-negative-damage')
  note(table, 'takes-damage', target, undefined, amount)
  resist(table, target, resistanceOf(table, target), amount, null, false)
}

export function dealHarm(table: Table, targets: readonly Fighter[], harm: HarmDealt): void {
  if (harm.kind === 'code') return dealCode(table, targets, harm.code)
  for (const target of targets) {
    if (harm.kind === 'points') dealPoints(table, target, harm.amount)
    else if (harm.kind === 'fall') {
      if (harm.metres < LEAST_HARMFUL_FALL) refuse('fight-harmless-fall')
      note(table, 'falls-from', target, undefined, harm.metres)
      dealCode(table, [target], { dice: Math.floor(harm.metres / METRES_PER_FALL_DIE), pips: 0 })
    } else if (harm.kind === 'peril') {
      target.perils = [
        ...target.perils.filter(({ peril }) => peril !== harm.peril),
        { peril: harm.peril, ...harm.code },
      ]
      note(table, 'exposed', target, makeDieCode(harm.code))
    } else holdBreath(table, target)
  }
}

/** What a round of fire, poison or held breath costs, at its end. */
export function sufferPerils(table: Table, fighter: Fighter): void {
  for (const peril of fighter.perils) {
    if (!isPresent(fighter)) return
    note(table, peril.peril, fighter)
    dealCode(table, [fighter], peril)
  }
  if (isPresent(fighter)) goWithoutAir(table, fighter)
}
