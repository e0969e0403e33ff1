import type { Condition } from '@shared/characters/condition'
import type { Rolled } from '@shared/chase/log'
import type { ChaseVehicle, Mover, Rider } from '@shared/chase/state'
import type { Modifier } from '@shared/dice/roll'
import type { DamageLevel } from '@shared/garage/vehicle'
import { RESISTANCE, resistanceModifiers } from '../d6/test-modifiers'
import { tickWound, WOUND_BY_MARGIN } from '../d6/wounds'
import { ratingModifier } from '../dice/modifiers'
import { dealD6Damage, leavingOf } from '../fight/harm'
import { losePv, pvLeft } from '../kyros/wounds'
import { damageLevelOf, LASTING_DAMAGE } from './damage-table'
import { crash, diceModifier, handling, pipsModifier } from './movers'
import { sheetOf, type Play } from './play'
import { atLeastOneDie, roll, type Throw } from './rolls'
import { slowerOf } from './speeds'

const HEROES = ['player', 'alter-ego', 'legend']

export function damageThrow(modifiers: Modifier[]): Throw {
  return atLeastOneDie({ rider: null, tested: null, modifiers })
}

/** `scale` is what a smaller attacker adds. */
export function toughnessThrow({ specs }: ChaseVehicle, scale: number): Throw {
  return damageThrow([ratingModifier('toughness', specs.toughness), ...pipsModifier('scale', scale)])
}

export function hurtRider(play: Play, rider: Rider, damage: Rolled): void {
  const { game } = play
  const sheet = sheetOf(play, rider)
  let resistance: Rolled | null = null
  const harm = dealD6Damage(sheet, rider.condition, damage.total, game, () => {
    const modifiers = resistanceModifiers(sheet, game)
    const thrown = atLeastOneDie({ rider, tested: RESISTANCE, modifiers })
    const goals = WOUND_BY_MARGIN.map(({ upTo }) => damage.total - upTo).reverse()
    resistance = roll(play, thrown, 'resistance', goals)
    return resistance.total
  })
  // The resistance roll may have spent points since `harm.condition` was copied.
  rider.condition = harm.ruleSet === 'd6' ? tickWound(rider.condition, harm.wound, 'own-row') : harm.condition
  play.log?.push({
    type: 'hurt',
    who: rider.label,
    damage,
    resistance,
    harm: harm.ruleSet === 'd6' ? harm.wound : harm.pv,
    leaving: leavingOf(sheet, rider.condition, game),
  })
}

/** Each one aboard takes a roll of their own. */
export function hurtCrew(play: Play, mover: Mover, source: string, dice: number): void {
  for (const rider of mover.crew) {
    if (rider.condition.dead) continue
    hurtRider(play, rider, roll(play, damageThrow(diceModifier(source, dice)), 'damage'))
  }
}

function afterWreck(play: Play, rider: Rider): Condition {
  const { ruleSet, houseRules } = play.game
  const sheet = sheetOf(play, rider)
  if (houseRules.wreckedPassengers === 'killed' || !HEROES.includes(sheet.tier))
    return { ...rider.condition, dead: true, deathClock: null }
  return ruleSet === 'd6'
    ? tickWound(rider.condition, 'mortal', 'own-row')
    : losePv(sheet, rider.condition, Math.max(0, pvLeft(sheet, rider.condition)))
}

function wreckCrew(play: Play, mover: Mover): void {
  for (const rider of mover.crew) {
    if (rider.condition.dead) continue
    rider.condition = afterWreck(play, rider)
    play.log?.push({
      type: 'hurt',
      who: rider.label,
      damage: null,
      resistance: null,
      harm: rider.condition.dead ? 'killed' : 'mortal',
      leaving: leavingOf(sheetOf(play, rider), rider.condition, play.game),
    })
  }
}

export interface Blow {
  damage: number
  /** What a smaller attacker adds to the resistance. */
  scale: number
  tyres?: boolean
  /** The blow leaves the vehicle stopped, so severe damage counts as its crash. */
  stops?: boolean
}

/** Any damage to the tyres gives the heavy row. */
export function levelOfBlow(margin: number, tyres = false): DamageLevel {
  return tyres && margin > 0 ? 'heavy' : damageLevelOf(margin)
}

export function damageVehicle(play: Play, mover: Mover, vehicle: ChaseVehicle, blow: Blow): void {
  const resistance = roll(play, toughnessThrow(vehicle, blow.scale), 'resistance')
  const level = levelOfBlow(blow.damage - resistance.total, blow.tyres)
  const before = handling(mover).topSpeed
  if (level === 'very-light') vehicle.shakenUntil = [...vehicle.shakenUntil, play.state.round + 1]
  else if (level !== 'none') vehicle.damage = [...vehicle.damage, level]
  const { topSpeed, status } = handling(mover)
  const slowed = status === 'running' && topSpeed !== before
  if (slowed) mover.speed = slowerOf(mover.speed, topSpeed)
  play.log?.push({
    type: 'vehicle-damage',
    who: mover.label,
    damage: blow.damage,
    resistance,
    level,
    topSpeed: slowed ? topSpeed : null,
  })
  if (level === 'destroyed') {
    crash(mover)
    wreckCrew(play, mover)
  }
  if (status === 'out-of-control' && blow.stops)
    hurtCrew(play, mover, 'crash', LASTING_DAMAGE.severe.passengerDice)
  else if ((level === 'light' || level === 'heavy') && !blow.tyres)
    hurtCrew(play, mover, 'crash', LASTING_DAMAGE[level].passengerDice)
}
