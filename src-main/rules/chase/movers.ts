import type { Mover, Rider } from '@shared/chase/state'
import type { Modifier } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import type { Handling } from '@shared/garage/vehicle'
import { d6TestModifiers } from '../d6/test-modifiers'
import { ratingModifier } from '../dice/modifiers'
import { leavingOf } from '../fight/harm'
import { moveOf, scaleOf } from '../fight/own-modifiers'
import { handlingOf } from './damage-table'
import { sheetOf, type Chase } from './play'
import type { Throw } from './rolls'

/** In metres. */
export const CONTACT = 10

const PILOTING: Tested = { kind: 'skill', skill: 'piloting' }
const RUNNING: Tested = { kind: 'skill', skill: 'running' }
const INTACT: Handling = { lostDice: 0, topSpeed: 'flat-out', status: 'running' }

export function isAble(chase: Chase, rider: Rider): boolean {
  return !rider.stunned && leavingOf(sheetOf(chase, rider), rider.condition, chase.game) === null
}

export function isPlayer(chase: Chase, rider: Rider): boolean {
  return sheetOf(chase, rider).tier === 'player'
}

export function handling({ vehicle }: Mover): Handling {
  return vehicle?.damage.length ? handlingOf(vehicle.specs.manoeuvrability, vehicle.damage) : INTACT
}

/** Whoever is in control; null if the vehicle no longer answers, or the one at the wheel is out. */
export function driverOf(chase: Chase, mover: Mover): Rider | null {
  const [driver] = mover.crew
  return driver && handling(mover).status === 'running' && isAble(chase, driver) ? driver : null
}

/** Whether it can still be driven, if need be once a passenger has taken the wheel. */
export function canGoOn(chase: Chase, mover: Mover): boolean {
  return handling(mover).topSpeed !== 'stop' && mover.crew.some((rider) => isAble(chase, rider))
}

export function moveRating(chase: Chase, { vehicle, crew: [runner] }: Mover): number {
  return vehicle?.specs.move ?? (runner ? moveOf(sheetOf(chase, runner), chase.game) : 0)
}

export function moverScale(chase: Chase, { vehicle, crew: [runner] }: Mover): number {
  return vehicle?.specs.scale ?? (runner ? scaleOf(sheetOf(chase, runner), chase.game) : 0)
}

export function gapBetween(a: Mover, b: Mover): number {
  return Math.abs(a.position - b.position)
}

/** Those of the other side who are still in the chase, nearest first. */
export function opponentsOf({ state }: Chase, mover: Mover): Mover[] {
  return state.movers
    .filter(({ side, fate, crew }) => side !== mover.side && fate === null && crew.length > 0)
    .sort((a, b) => gapBetween(a, mover) - gapBetween(b, mover))
}

export function shakenDice({ state }: Chase, { vehicle }: Mover): number {
  let dice = 0
  for (const until of vehicle?.shakenUntil ?? []) if (until >= state.round) dice++
  return dice
}

export function diceModifier(source: string, dice = 0): Modifier[] {
  return dice === 0 ? [] : [{ source, dice, pips: 0 }]
}

export function pipsModifier(source: string, pips: number): Modifier[] {
  return pips === 0 ? [] : [{ source, dice: 0, pips }]
}

export function skillThrow(chase: Chase, rider: Rider, tested: Tested, added: Modifier[] = []): Throw {
  const modifiers = d6TestModifiers(sheetOf(chase, rider), rider.condition, tested, chase.game)
  modifiers.push(...added)
  return { rider, tested, modifiers }
}

/** Piloting and Manoeuvrability, or Running on foot. */
export function drivingThrow(chase: Chase, mover: Mover, driver: Rider, added: Modifier[] = []): Throw {
  if (!mover.vehicle) return skillThrow(chase, driver, RUNNING, added)
  return skillThrow(chase, driver, PILOTING, [
    ratingModifier('manoeuvrability', mover.vehicle.specs.manoeuvrability),
    ...diceModifier('vehicle-damage', -handling(mover).lostDice - shakenDice(chase, mover)),
    ...added,
  ])
}

export function crash(mover: Mover): void {
  mover.speed = 'stop'
  mover.mishap = 'crashed'
}
