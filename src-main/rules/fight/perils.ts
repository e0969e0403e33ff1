import { WOUND_BOXES } from '@shared/characters/condition'
import type { DieCode } from '@shared/dice/die-code'
import { refuse } from '@shared/failures/failure'
import type { HarmDealt } from '@shared/fight/command'
import { resist, resistanceOf, wound } from '../d6/damage'
import { rollTotal } from '../d6/tests'
import { withWounds, worsenWounds } from '../d6/wounds'
import { changePv, hurt } from '../kyros/damage'
import { isPresent, type Fighter } from './fight'
import { judgeWounds } from './status'
import { note, type Table } from './table'
import { Tally } from './tally'

const LEAST_HARMFUL_FALL = 3
const METRES_PER_FALL_DIE = 1.5
/** The die of each round without breath. The last one repeats. */
const CHOKING_DICE = [4, 6, 8, 10, 12]

/** One roll of a D6 code that each target resists alone. In KYROS it costs its total less Constitution. */
export function dealCode(
  table: Table,
  targets: readonly Fighter[],
  { dice, pips }: DieCode,
  fromAction = false,
): void {
  const total = rollTotal(table, null, 'damage', new Tally(table).add('damage', dice, pips))
  for (const target of targets) {
    if (table.game.ruleSet === 'd6') resist(table, target, resistanceOf(table, target), total, null, false)
    else (fromAction ? hurt : changePv)(table, target, Math.max(0, total - target.sheet.attributes.vigour))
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
      note(table, 'exposed', target)
    } else {
      target.breath ??= { held: 0, choked: 0 }
      note(table, 'holds-breath', target, undefined, breathOf(target))
    }
  }
}

/** In rounds. */
function breathOf({ sheet }: Fighter): number {
  return Math.floor(sheet.attributes.vigour / 3)
}

function choke(table: Table, fighter: Fighter, choked: number): void {
  const points = table.dice.die(CHOKING_DICE[choked] ?? 12)
  const { wounds } = fighter.condition
  note(table, 'chokes', fighter, undefined, points)
  if (table.game.ruleSet === 'kyros') return changePv(table, fighter, points)
  if (wounds.scratch < WOUND_BOXES.scratch) {
    const scratch = Math.min(WOUND_BOXES.scratch, wounds.scratch + points) - 1
    fighter.condition = withWounds(fighter.condition, { ...wounds, scratch })
    return wound(table, fighter, 'scratch')
  }
  fighter.condition = worsenWounds(fighter.condition)
  note(table, 'worsens', fighter)
  judgeWounds(table, fighter)
}

/** What a round of fire, poison or held breath costs, at its end. */
export function sufferPerils(table: Table, fighter: Fighter): void {
  for (const peril of fighter.perils) {
    if (!isPresent(fighter)) return
    note(table, peril.peril, fighter)
    dealCode(table, [fighter], peril)
  }
  if (!fighter.breath || !isPresent(fighter)) return
  const { choked } = fighter.breath
  const held = fighter.breath.held + (fighter.exerted ? 2 : 1)
  const outOfBreath = held > breathOf(fighter)
  fighter.breath = { held, choked: choked + Number(outOfBreath) }
  if (outOfBreath) choke(table, fighter, choked)
}
