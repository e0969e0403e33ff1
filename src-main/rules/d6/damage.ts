import { UNHURT, type Condition } from '@shared/characters/condition'
import { codeOfRating } from '@shared/dice/die-code'
import { isActive, type Fighter } from '../fight/fight'
import type { Ability } from '../fight/profile'
import { judgeWounds, setStatus } from '../fight/status'
import type { Strike } from '../fight/strike'
import { note, type Table } from '../fight/table'
import { Tally } from '../fight/tally'
import { BARE_HANDS } from '../fight/weapons'
import { MANOEUVRE_RULES } from './manoeuvres'
import { closeThrow, reaches } from './points'
import { scaleEffects } from './range'
import { throwDice, totalOfThrow, type Throw } from './throws'
import {
  d6Leaving,
  rowTicked,
  tickWound,
  WOUND_BY_MARGIN,
  woundLevel,
  woundOfMargin,
  type Wound,
} from './wounds'

const KNOCKOUT_LEVEL = 4
const WORST_FIRST = WOUND_BY_MARGIN.toReversed()

/** Strength damage is the fighter's own, so a fate point doubles it. */
function strengthOf({ profile: { strength: dice } }: Fighter): Ability {
  return {
    roll: 'damage',
    modifiers: [{ source: 'strength', dice, pips: 0 }],
    dice,
    pips: 0,
    own: { dice, pips: 0 },
    implants: [],
  }
}

export function damageOf(table: Table, { attacker, target, weapon, options }: Strike): Tally {
  const { dice, pips } = codeOfRating(weapon.damage)
  const tally = new Tally(table, weapon.kind === 'close' ? strengthOf(attacker) : null).add(
    'weapon',
    dice,
    pips,
    weapon.name,
  )
  if (options.manoeuvre === 'lethal') tally.add('lethal', weapon === BARE_HANDS ? 1 : dice, pips)
  tally.add(options.manoeuvre, MANOEUVRE_RULES[options.manoeuvre].damage ?? 0)
  return tally.add('scale', 0, scaleEffects(attacker.scale, target.scale).damage).add('gm', 0, options.damage)
}

export function resistanceOf(table: Table, target: Fighter, attackerScale = target.scale): Tally {
  return new Tally(table, target.profile.resistance).add(
    'scale',
    0,
    scaleEffects(attackerScale, target.scale).resistance,
  )
}

export function stuns({ weapon, options }: Strike): boolean {
  return weapon.stuns || options.manoeuvre === 'knockout'
}

function stunTrackAfter(table: Table, target: Fighter, wound: Wound): Condition {
  return tickWound(
    { ...UNHURT, wounds: (target.stun ?? UNHURT).wounds },
    wound,
    table.game.houseRules.woundRows,
  )
}

/** Whether this result would take the target out of the fight. */
export function takesOut(table: Table, target: Fighter, wound: Wound, stunning: boolean): boolean {
  const { houseRules } = table.game
  const after = stunning
    ? stunTrackAfter(table, target, wound)
    : tickWound(target.condition, wound, houseRules.woundRows)
  return (
    d6Leaving(target.sheet.tier, after, houseRules) !== null ||
    (stunning && woundLevel(after.wounds) >= KNOCKOUT_LEVEL)
  )
}

function stun(table: Table, target: Fighter, wound: Wound, margin: number): void {
  const knockedOut = takesOut(table, target, wound, true)
  target.stun = {
    wounds: stunTrackAfter(table, target, wound).wounds,
    pv: 0,
    blows: (target.stun?.blows ?? 0) + 1,
  }
  note(table, 'stunned', target, undefined, margin)
  if (knockedOut && target.status !== 'down') setStatus(table, target, 'unconscious')
}

function wound(table: Table, target: Fighter, result: Wound, margin: number): void {
  const row = rowTicked(target.condition.wounds, result, table.game.houseRules.woundRows)
  target.condition = tickWound(target.condition, row, 'own-row')
  if (row !== result) note(table, 'moves-up', target)
  note(table, row, target, undefined, margin)
  judgeWounds(table, target)
}

/**
 * The target resists, then takes the wound. The damage is `fixed` plus the attacker's throw, if there is one on
 * which they may still spend points.
 */
export function resist(
  table: Table,
  target: Fighter,
  resistance: Tally,
  fixed: number,
  dealt: Throw | null,
  stunning: boolean,
): void {
  const resisted = throwDice(table, target, 'resistance', resistance)
  const margin = () => fixed + (dealt ? totalOfThrow(dealt) : 0) - totalOfThrow(resisted)
  if (dealt?.fighter && dealt.fighter.spends !== 'never' && isActive(target)) {
    for (const { upTo, wound: result } of WOUND_BY_MARGIN) {
      if (margin() > upTo) continue
      if (takesOut(table, target, result, stunning)) break
      if (!reaches(table, dealt, totalOfThrow(dealt) + upTo + 1 - margin())) break
    }
  }
  if (target.spends !== 'never') {
    for (const { upTo } of WORST_FIRST) {
      if (margin() > upTo && !reaches(table, resisted, totalOfThrow(resisted) + margin() - upTo)) break
    }
  }
  if (dealt) closeThrow(table, dealt)
  closeThrow(table, resisted)
  if (stunning) stun(table, target, woundOfMargin(margin()), margin())
  else wound(table, target, woundOfMargin(margin()), margin())
}
