import type { PoolRoll } from '@shared/dice/roll'
import type { AttackOdds } from '@shared/fight/view'
import { KYROS_RANGE_DIFFICULTY } from '../d6/range'
import { chanceThat } from '../dice/distribution'
import { netSuccesses } from '../dice/pool-odds'
import type { Fighter } from '../fight/fight'
import { chanceAfterMiss, damageInRing } from '../fight/scatter'
import { attackAbility, type Strike } from '../fight/strike'
import { askText, note, type Table } from '../fight/table'
import { actionTally, Tally } from '../fight/tally'
import { fallsTo, hurt } from './damage'
import { isFumble, penaltyModifiers, throwPool } from './pools'
import { weaponModifier } from './test-modifiers'
import { poolPenalty } from './wounds'

export const AIM_DICE = 2

function poolOf(table: Table, strike: Strike): Tally {
  return actionTally(table, strike.attacker, attackAbility(strike))
    .add('aim', strike.aim * AIM_DICE)
    .add('gm', strike.options.dice)
}

function difficultyOf(table: Table, { attacker, target, band, options }: Strike): Tally {
  const { light, smoke } = table.fight.settings
  const badLight = smoke !== 'none' || (light !== 'day' && !attacker.profile.nightVision)
  const difficulty = new Tally(table).add('usual-difficulty', 0, table.game.houseRules.usualDifficulty)
  difficulty
    .add('cover', 0, Number(target.cover > 0))
    .add('dodge', 0, Number(target.dodging))
    .add('light', 0, Number(badLight))
  if (band !== null) difficulty.add(band, 0, KYROS_RANGE_DIFFICULTY[band])
  return difficulty.add('gm', 0, Math.max(1 - difficulty.pips, options.difficulty))
}

function wouldHit(roll: PoolRoll, difficulty: number): boolean {
  return roll.failures <= roll.naturalSuccesses && roll.successes >= difficulty
}

/** The PV of a hit before armour. */
function damageOf(table: Table, { weapon, options }: Strike, successes: number, critical: boolean): Tally {
  const perSuccess = table.game.houseRules.kyrosDamage === 'per-success'
  return new Tally(table)
    .add(perSuccess ? 'successes' : 'hit', 0, perSuccess ? successes : Math.min(1, successes))
    .add('critical', 0, critical ? successes : 0)
    .add('weapon', 0, weaponModifier(weapon), weapon.name)
    .add('gm', 0, options.damage)
}

/** Takes armour off a damage tally, to a floor of 0. */
function throughArmour(damage: Tally, { profile: { kyrosArmour } }: Fighter): number {
  if (kyrosArmour) damage.add('armour', 0, kyrosArmour.pips, kyrosArmour.name)
  return Math.max(0, damage.pips)
}

export function dealKyrosDamage(table: Table, target: Fighter, damage: Tally, stunning: boolean): void {
  const total = throughArmour(damage, target)
  table.log?.push({ type: 'damage', modifiers: damage.modifiers ?? [], total })
  hurt(table, target, total, stunning)
}

/** Judges an attack. A miss still gives the weapon's own damage, which a grenade deals wherever it lands. */
export function rollKyrosAttack(table: Table, strike: Strike): { hit: boolean; damage: Tally } {
  const { attacker, target, weapon } = strike
  const pool = poolOf(table, strike)
  const difficulty = difficultyOf(table, strike)
  const roll = throwPool(table, attacker, 'attack', pool, difficulty)
  if (!wouldHit(roll, difficulty.pips)) {
    const confirmed =
      isFumble(roll) &&
      !wouldHit(throwPool(table, attacker, 'confirmation', pool, difficulty), difficulty.pips)
    note(table, confirmed ? 'critical-miss' : 'misses', attacker, target.label)
    if (confirmed && weapon.kind === 'ranged' && weapon.ammunition > 1)
      note(table, 'may-jam', attacker, weapon.name)
    return { hit: false, damage: damageOf(table, strike, 0, false) }
  }
  const critical = roll.successes >= 2 * difficulty.pips
  note(table, critical ? 'critical-hit' : 'hits', attacker, target.label)
  const text = critical && table.fight.settings.asksCriticals ? askText(table, 'critical', target) : ''
  if (text !== '') {
    target.effects = [...target.effects, { text, dice: 0, until: null }]
    note(table, 'effect-starts', target, text)
  }
  return { hit: true, damage: damageOf(table, strike, roll.successes, critical && text === '') }
}

export function kyrosStrike(table: Table, strike: Strike): void {
  const { hit, damage } = rollKyrosAttack(table, strike)
  if (hit) dealKyrosDamage(table, strike.target, damage, strike.weapon.stuns)
}

/** The exact odds of an attack. The damage shown is that of the weakest hit. */
export function kyrosOdds(table: Table, strike: Strike): AttackOdds {
  const { attacker, target, weapon } = strike
  const pool = poolOf(table, strike)
  const { pips: needed, modifiers } = difficultyOf(table, strike)
  const penalty = poolPenalty(attacker.sheet, attacker.condition, table.game.houseRules)
  const successes = netSuccesses(pool.dice, penalty)
  const pvOf = (count: number) => throughArmour(damageOf(table, strike, count, count >= 2 * needed), target)
  const weakest = damageOf(table, strike, needed, false)
  throughArmour(weakest, target)
  const falls = (pv: number) => fallsTo(table, target, pv, weapon.stuns)
  const fallsIn = (ring: number) => {
    const stray = damageInRing(damageOf(table, strike, 0, false).pips, ring)
    return Number(falls(throughArmour(new Tally(table).add('weapon', 0, stray), target)))
  }
  const hit = chanceThat(successes, (count) => count >= needed)
  return {
    attack: [...(pool.modifiers ?? []), ...penaltyModifiers(penalty)],
    defence: modifiers ?? [],
    damage: weakest.modifiers ?? [],
    resistance: [],
    cyber: false,
    hit,
    takeOut:
      chanceThat(successes, (count) => count >= needed && falls(pvOf(count))) +
      (1 - hit) * chanceAfterMiss(strike, fallsIn),
  }
}
