import type { Weapon } from '@shared/catalogue/catalogue'
import type { Failure } from '@shared/failures/failure'
import { plainAttack, type AttackOptions } from '@shared/fight/attack-options'
import type { TurnAction } from '@shared/fight/command'
import { MANOEUVRE_RULES } from '../d6/manoeuvres'
import { rangeBand, REACH } from '../d6/range'
import { fallsTo } from '../kyros/damage'
import { distance, findFighter, isActive, type Fighter } from './fight'
import { metresWith, positionTowards } from './movement'
import type { Table } from './table'
import { simplesPossible } from './turn-budget'
import { armsOf, BARE_HANDS, carried, isGrenade } from './weapons'

/** A foe who stands, and who is not about to fall at the end of a KYROS step. */
export function isWorthAttacking(table: Table, attacker: Fighter, other: Fighter): boolean {
  return (
    other.side !== attacker.side && isActive(other) && (other.pendingPv === 0 || !fallsTo(table, other, 0))
  )
}

/** The foes that a fighter can see, nearest first. */
export function foesOf(table: Table, attacker: Fighter): Fighter[] {
  return table.fight.fighters
    .filter((other) => !other.hidden && isWorthAttacking(table, attacker, other))
    .sort((a, b) => distance(attacker, a) - distance(attacker, b))
}

/** The same target as last time, or else the nearest foe. */
export function usualTarget(table: Table, attacker: Fighter): Fighter | undefined {
  const last = findFighter(table.fight, attacker.last?.targetId ?? null)
  return last && isWorthAttacking(table, attacker, last) ? last : foesOf(table, attacker)[0]
}

/** A rough worth, enough to fill the form in: a weapon that reaches, then skill and damage. Never a grenade. */
function worth(attacker: Fighter, weapon: Weapon, metres: number): number {
  if (isGrenade(weapon) || attacker.broken.includes(weapon.id)) return -Infinity
  const reaches = weapon.kind === 'close' ? metres <= REACH : rangeBand(weapon, metres) !== null
  const { dice, pips } = attacker.profile.skill(weapon.skill)
  const skill = attacker.profile.game.ruleSet === 'd6' ? 3 * dice + pips : dice
  return (
    (reaches ? 1000 : 0) +
    skill +
    weapon.damage +
    (weapon.kind === 'close' ? 3 * attacker.profile.strength : 0)
  )
}

/** How the fighter attacked last time, or else a plain attack with their best weapon. */
export function usualOptions(table: Table, attacker: Fighter, target: Fighter | undefined): AttackOptions {
  const last = attacker.last?.options
  const usable = last && carried(table.game, attacker, last.weapon) && !attacker.broken.includes(last.weapon)
  if (usable) return MANOEUVRE_RULES[last.manoeuvre].damage === null ? { ...last, manoeuvre: 'plain' } : last
  const metres = target ? distance(attacker, target) : 0
  const best = armsOf(table.game, attacker).reduce(
    (a, b) => (worth(attacker, b, metres) > worth(attacker, a, metres) ? b : a),
    BARE_HANDS,
  )
  return plainAttack(best.id)
}

/** The action that would lift what stands in an attack's way, if the fighter can afford one. */
export function remedyFor(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  { weapon }: AttackOptions,
  { code }: Failure,
): TurnAction | null {
  const actorId = attacker.id
  if (simplesPossible(table, attacker) < 1) return null
  if (code === 'fight-no-ammunition' || code === 'fight-jammed') return { type: 'reload', actorId, weapon }
  if (code !== 'fight-out-of-reach' && code !== 'fight-out-of-range') return null
  if (attacker.heldBy !== null) return table.game.ruleSet === 'd6' ? { type: 'escape', actorId } : null
  const to = positionTowards(attacker, target, metresWith(table, attacker, 1))
  return to === attacker.position ? null : { type: 'move', actorId, to }
}
