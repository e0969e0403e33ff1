import type { Weapon } from '@shared/catalogue/catalogue'
import { failure, Refusal, type Failure } from '@shared/failures/failure'
import type { AttackOptions } from '@shared/fight/attack-options'
import type { RangeBand } from '@shared/fight/battlefield'
import { actionsNeeded, allowsManoeuvre, roundsNeeded } from '../d6/manoeuvres'
import { rangeBand } from '../d6/range'
import { distance, isPresent, type Fighter } from './fight'
import { canReach, closeIn } from './movement'
import type { Ability } from './profile'
import type { Table } from './table'
import { majorsPossible, spendMajor } from './turn-budget'
import { BARE_HANDS, carried, fire, roundsLeft, weaponInHand } from './weapons'

/** One attack on one target, once its actions and ammunition are spent. */
export interface Strike {
  attacker: Fighter
  target: Fighter
  weapon: Weapon
  options: AttackOptions
  /** Null for a blow. */
  band: RangeBand | null
  /** The rounds spent aiming. */
  aim: number
}

export function attackAbility({
  attacker,
  weapon: { skill },
  options: { attribute, speciality },
}: Strike): Ability {
  if (attribute === null && speciality === null) return attacker.profile.skill(skill)
  return attacker.profile.test({
    kind: 'skill',
    skill,
    attribute: attribute ?? undefined,
    speciality: speciality ?? undefined,
  })
}

function roundsOf(table: Table, weapon: Weapon, { manoeuvre }: AttackOptions): number {
  return weapon.kind === 'close' ? 0 : table.game.ruleSet === 'd6' ? roundsNeeded(weapon, manoeuvre) : 1
}

export function rangeObstacle(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  options: AttackOptions,
): Failure | null {
  const metres = distance(attacker, target)
  if (options.range !== null) return null
  if (weapon.kind === 'close')
    return canReach(table, attacker, target)
      ? null
      : failure('fight-out-of-reach', { name: target.label, metres })
  return rangeBand(weapon, metres)
    ? null
    : failure('fight-out-of-range', { name: target.label, metres, limit: weapon.ranges[2] })
}

/** Why the rules forbid an attack; null if they allow it. */
export function attackObstacle(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  options: AttackOptions,
): Failure | null {
  const { game } = table
  const { manoeuvre } = options
  const weapon = carried(game, attacker, options.weapon)
  if (target.id === attacker.id) return failure('fight-self', { name: attacker.label })
  if (!isPresent(target)) return failure('fight-beyond-harm', { name: target.label })
  if (!weapon) return failure('fight-no-weapon', { name: attacker.label })
  if (manoeuvre !== 'plain') {
    if (game.ruleSet !== 'd6') return failure('fight-d6-only')
    if (!allowsManoeuvre(weapon, manoeuvre)) return failure('fight-wrong-manoeuvre', { weapon: weapon.name })
    const aimsAtWeapon = manoeuvre === 'disarm' || manoeuvre === 'seize' || manoeuvre === 'at-weapon'
    if (aimsAtWeapon && weaponInHand(game, target) === BARE_HANDS)
      return failure('fight-unarmed-target', { name: target.label })
  }
  if (majorsPossible(table, attacker) < actionsNeeded(manoeuvre))
    return failure('fight-no-action', { name: attacker.label })
  if (attacker.broken.length > 0 && attacker.broken.includes(weapon.id))
    return failure('fight-broken', { weapon: weapon.name })
  if (attacker.jammed.length > 0 && attacker.jammed.includes(weapon.id))
    return failure('fight-jammed', { weapon: weapon.name })
  if (weapon.kind === 'ranged') {
    const left = roundsLeft(attacker, weapon)
    const needed = roundsOf(table, weapon, options)
    if (left < needed) return failure('fight-no-ammunition', { weapon: weapon.name, left, needed })
  }
  return rangeObstacle(table, attacker, target, weapon, options)
}

/** Refuses a forbidden attack, and gives the weapon of one that is allowed. */
export function requireAttack(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  options: AttackOptions,
): Weapon {
  const obstacle = attackObstacle(table, attacker, target, options)
  if (obstacle) throw new Refusal(obstacle)
  return carried(table.game, attacker, options.weapon) ?? BARE_HANDS
}

export function bandOf(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  options: AttackOptions,
): RangeBand | null {
  return weapon.kind === 'close' ? null : (options.range ?? rangeBand(weapon, distance(attacker, target)))
}

/** All that comes before the dice: closing in, spending the actions and the rounds, and coming out of hiding. */
export function windUp(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  options: AttackOptions,
): Strike {
  if (weapon.kind === 'close' && options.range === null) closeIn(table, attacker, target)
  spendMajor(table, attacker, actionsNeeded(options.manoeuvre))
  if (table.game.ruleSet === 'd6' && !attacker.committed)
    attacker.declared = Math.max(attacker.declared, options.actions)
  const aim = weapon.kind === 'ranged' || table.game.ruleSet === 'd6' ? attacker.aim : 0
  attacker.aim -= aim
  attacker.hidden = false
  attacker.inHand = weapon.id
  attacker.last = { targetId: target.id, options }
  if (weapon.kind === 'ranged')
    fire(
      attacker,
      weapon,
      options.manoeuvre === 'spray' ? roundsLeft(attacker, weapon) : roundsOf(table, weapon, options),
    )
  return { attacker, target, weapon, options, band: bandOf(attacker, target, weapon, options), aim }
}

export function announce(table: Table, { attacker, target, weapon, options }: Strike): void {
  table.log?.push({
    type: 'attack',
    who: attacker.label,
    whom: target.label,
    weapon: weapon.name,
    manoeuvre: options.manoeuvre,
  })
}
