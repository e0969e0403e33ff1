import { codeOfRating } from '@shared/dice/die-code'
import type { Fighter } from '../fight/fight'
import type { Strike } from '../fight/strike'
import { attackAbility } from '../fight/strike'
import { note, type Table } from '../fight/table'
import { actionTally, Tally } from '../fight/tally'
import { BARE_HANDS, weaponInHand } from '../fight/weapons'
import { disarmOnParry, landSpecialBlow, seizePenalty, standUp } from './close-combat'
import { damageOf, resist, resistanceOf, stuns } from './damage'
import { defenceOf, LEAST_DEFENCE, throwDefence } from './defence'
import { MANOEUVRE_RULES, PRONE_PENALTY } from './manoeuvres'
import { scaleEffects } from './range'
import { contest, rollTotal } from './tests'
import { throwDice, totalOfThrow } from './throws'

/** The dice that cover takes off a shot, by how much the damage exceeds its toughness. */
const THROUGH_COVER = [
  { upTo: 3, dice: null },
  { upTo: 8, dice: -4 },
  { upTo: 12, dice: -2 },
  { upTo: 15, dice: -1 },
] as const

/** Null when nothing gets through. */
export function diceThroughCover(margin: number): number | null {
  for (const { upTo, dice } of THROUGH_COVER) if (margin <= upTo) return dice
  return 0
}

export function attackOf(table: Table, strike: Strike): Tally {
  const { attacker, target, options } = strike
  const { dice, pips } = MANOEUVRE_RULES[options.manoeuvre]
  const tally = actionTally(table, attacker, attackAbility(strike))
    .add(options.manoeuvre, dice, pips)
    .add('aim', strike.aim)
  if (options.manoeuvre === 'seize') seizePenalty(table, tally, attacker, weaponInHand(table.game, target))
  if (attacker.proneBy !== null) tally.add('prone', 0, PRONE_PENALTY)
  return tally
    .add('scale', 0, scaleEffects(attacker.scale, target.scale).attack)
    .add('gm', options.dice, options.pips)
}

/** The toughness of what a target hides behind; null if no shot of this kind goes through it. */
export function toughnessOf(table: Table, { target, weapon, options }: Strike): Tally | null {
  const cover = target.coverId === null ? undefined : table.game.catalogue.covers[target.coverId]
  const pierces = weapon.kind === 'ranged' && weapon.blast === null && !weapon.stuns
  if (cover?.toughness === undefined || !pierces || MANOEUVRE_RULES[options.manoeuvre].damage === null)
    return null
  const { dice, pips } = codeOfRating(cover.toughness)
  return new Tally(table).add('cover', dice, pips, cover.name)
}

/** The damage that goes through the target's cover, if any does. */
function shootCover(table: Table, strike: Strike): Tally | null {
  const toughness = toughnessOf(table, strike)
  note(table, 'hits-cover', strike.attacker, strike.target.label)
  if (!toughness) return null
  const damage = rollTotal(table, strike.attacker, 'damage', damageOf(table, strike))
  const dice = diceThroughCover(damage - rollTotal(table, null, 'toughness', toughness))
  if (dice === null) note(table, 'cover-holds', strike.target)
  return dice === null ? null : damageOf(table, strike).add('cover', dice)
}

/** Rolls the attack against the defence. */
export function rollToHit(table: Table, strike: Strike, fate: boolean): 'hit' | 'cover' | 'miss' {
  const { attacker, target } = strike
  const defence = defenceOf(table, strike)
  const attack = throwDice(table, attacker, 'attack', attackOf(table, strike), fate)
  const { thrown, fromCover } = throwDefence(table, target, defence)
  const { passed, fumbled } = contest(table, attack, thrown)
  if (target.blindTo === attacker.id) target.blindTo = null
  if (passed) {
    note(table, 'hits', attacker, target.label)
    if (attacker.proneBy === target.id) standUp(table, attacker)
    return 'hit'
  }
  const uncovered = Math.max(LEAST_DEFENCE, totalOfThrow(thrown) - fromCover)
  const isShot = strike.weapon.kind === 'ranged' && strike.weapon.blast === null
  if (isShot && attack.roll && totalOfThrow(attack) >= uncovered) return 'cover'
  note(table, fumbled ? 'critical-miss' : 'misses', attacker, target.label)
  if (target.proneBy === attacker.id && (thrown.roll || target.guard)) standUp(table, target)
  if (defence.parries && target.disarmsOnParry && strike.weapon !== BARE_HANDS)
    disarmOnParry(table, strike, totalOfThrow(thrown))
  return 'miss'
}

function disableLimb(table: Table, target: Fighter, limb: 'arm' | 'leg'): void {
  const { disabledLimbs } = target.condition
  if (disabledLimbs.filter((disabled) => disabled === limb).length < 2)
    target.condition = { ...target.condition, disabledLimbs: [...disabledLimbs, limb] }
  note(table, `${limb}-disabled`, target)
}

/** Plays an attack up to its damage, which is null if it deals none. */
export function strikeUpToDamage(table: Table, strike: Strike, fate: boolean): Tally | null {
  const { manoeuvre } = strike.options
  const result = rollToHit(table, strike, fate)
  if (result !== 'hit') return result === 'cover' ? shootCover(table, strike) : null
  if (manoeuvre === 'at-arm' || manoeuvre === 'at-leg')
    disableLimb(table, strike.target, manoeuvre === 'at-arm' ? 'arm' : 'leg')
  if (MANOEUVRE_RULES[manoeuvre].damage !== null) return damageOf(table, strike)
  landSpecialBlow(table, strike)
  return null
}

export function d6Strike(table: Table, strike: Strike, fate: boolean): void {
  const { attacker, target } = strike
  const damage = strikeUpToDamage(table, strike, fate)
  if (!damage) return
  const dealt = throwDice(table, attacker, 'damage', damage)
  resist(table, target, resistanceOf(table, target, attacker.scale), 0, dealt, stuns(strike))
}
