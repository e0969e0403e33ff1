import { refuse } from '@shared/failures/failure'
import type { Strike } from '../fight/strike'
import { isActive, type Fighter } from '../fight/fight'
import { better, type Ability } from '../fight/profile'
import { note, type Table } from '../fight/table'
import { throwPlain } from '../fight/plain-dice'
import { actionTally, Tally, testTally } from '../fight/tally'
import { spendMajor, spendWholeTurn } from '../fight/turn-budget'
import { weaponInHand } from '../fight/weapons'
import { PRONE_PENALTY } from './manoeuvres'
import { D6_RANGE_DEFENCE, scaleEffects } from './range'
import { rollTotal } from './tests'
import { logThrow, throwDice, totalOfThrow, unrolled, type Throw } from './throws'

export const LEAST_DEFENCE = 3
const FIXED_DEFENCE = 10
const FULL_DEFENCE_BONUS = 10

// Plain dice added to the defender's result.
const SMOKE_DICE = { none: 0, light: 1, thick: 2, 'very-thick': 4 } as const
const LIGHT_DICE = { day: 0, dim: 1, moonlight: 2, darkness: 4 } as const
export const COVER_DICE = { 0: 0, 25: 1, 50: 2, 75: 4 } as const

export interface Defence {
  /** The defender's own roll; null if they make none. */
  own: Tally | null
  parries: boolean
  /** Plain dice and points. The cover's dice come last. */
  added: Tally
}

export function parryAbility(table: Table, fighter: Fighter): Ability {
  const weapon = weaponInHand(table.game, fighter)
  const brawling = fighter.profile.skill('brawling')
  return weapon.kind === 'close' ? better(brawling, fighter.profile.skill(weapon.skill)) : brawling
}

export function defenceOf(table: Table, { attacker, target, band, options }: Strike): Defence {
  const { light, smoke } = table.fight.settings
  const aware = isActive(target) && !target.surprised && target.blindTo !== attacker.id
  const added = new Tally(table)
  let own: Tally | null = null
  let parries = false
  if (table.game.houseRules.defence === 'fixed') {
    const guard = aware && target.guard && (band === null || !target.guard.parry) ? target.guard : null
    parries = guard?.parry ?? false
    added.add(guard ? 'guard' : 'fixed-defence', 0, guard ? guard.total : FIXED_DEFENCE)
  } else if (aware) {
    const dodge = target.profile.dodge
    const parry = band === null ? parryAbility(table, target) : null
    parries = parry !== null && (target.disarmsOnParry || better(parry, dodge) === parry)
    own = testTally(table, target, parries && parry ? parry : dodge)
  } else added.modifiers?.push({ source: 'unaware', dice: 0, pips: 0 })

  if (aware && target.fullDefence) added.add('full-defence', 0, FULL_DEFENCE_BONUS)
  if (target.proneBy !== null) added.add('prone', 0, PRONE_PENALTY)
  if (band !== null) added.add(band, 0, D6_RANGE_DEFENCE[band])
  added.add('scale', 0, scaleEffects(attacker.scale, target.scale).defence).add('gm', 0, options.difficulty)
  added.add('smoke', SMOKE_DICE[smoke]).add('light', attacker.profile.nightVision ? 0 : LIGHT_DICE[light])
  return { own, parries, added: added.add('cover', COVER_DICE[target.cover]) }
}

/** The defender's result, and how much of it comes from their cover. */
export function throwDefence(
  table: Table,
  target: Fighter,
  { own, added }: Defence,
): { thrown: Throw; fromCover: number } {
  const thrown = own ? throwDice(table, target, 'defence', own) : unrolled(target, 'defence')
  if (!own && table.log) logThrow(table, thrown, new Tally(table))
  const faces: number[] = []
  let fromCover = 0
  thrown.floor = LEAST_DEFENCE
  thrown.added = added.pips
  if (added.dice > 0) {
    thrown.added += throwPlain(table, target, 'visibility', added.dice - COVER_DICE[target.cover], { faces })
    fromCover = throwPlain(table, target, 'cover', COVER_DICE[target.cover], { faces })
    thrown.added += fromCover
  }
  if (thrown.entry) {
    thrown.entry.added = { modifiers: added.modifiers ?? [], faces }
    thrown.entry.total = totalOfThrow(thrown)
  }
  return { thrown, fromCover }
}

function raiseGuard(table: Table, fighter: Fighter, parry: boolean): void {
  const ability = parry ? parryAbility(table, fighter) : fighter.profile.dodge
  fighter.guard = { total: rollTotal(table, fighter, 'defence', actionTally(table, fighter, ability)), parry }
}

/** Where defence is fixed, an action buys a roll that replaces it until the next turn. */
export function defendActively(table: Table, fighter: Fighter, parry: boolean): void {
  if (table.game.houseRules.defence !== 'fixed') refuse('fight-free-defence')
  spendMajor(table, fighter)
  note(table, 'dodges', fighter)
  raiseGuard(table, fighter, parry)
}

export function defendFully(table: Table, fighter: Fighter): void {
  spendWholeTurn(fighter)
  fighter.fullDefence = true
  note(table, 'full-defence', fighter)
  if (table.game.houseRules.defence === 'fixed') raiseGuard(table, fighter, false)
}
