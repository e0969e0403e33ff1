import { findEntry } from '@shared/catalogue/entry'
import type { Firing, Shoot } from '@shared/chase/command'
import type { Mover, Rider } from '@shared/chase/state'
import { refuse } from '@shared/failures/failure'
import { plainAttack } from '@shared/fight/attack-options'
import type { RangeBand } from '@shared/fight/battlefield'
import { COVER_DICE } from '../d6/defence'
import { MANOEUVRE_RULES } from '../d6/manoeuvres'
import { D6_RANGE_DEFENCE, rangeBand, scaleEffects } from '../d6/range'
import { ratingModifier } from '../dice/modifiers'
import { scaleOf } from '../fight/own-modifiers'
import type { Strike } from '../fight/strike'
import { damageThrow } from './damage'
import { findGun, firingsOf, isLoaded, skillOf, type Gun } from './guns'
import {
  diceModifier,
  driverOf,
  drivingThrow,
  gapBetween,
  moverScale,
  pipsModifier,
  skillThrow,
} from './movers'
import { findMover, findRider, sheetOf, type Chase } from './play'
import { withEdge } from './rolls'
import type { Skirmish } from './skirmish'

/** Whoever is in a vehicle is hidden by half. */
export const OCCUPANT_COVER = 50
const CAR_BODY = 'car-body'
const TYRES_DICE = -1

export interface Shot {
  order: Omit<Shoot, 'type'>
  mover: Mover
  rider: Rider
  gun: Gun
  firing: Firing
  skill: string
  target: Mover
  /** Null for a shot at the vehicle or its tyres. */
  victim: Rider | null
  band: RangeBand
  scale: ReturnType<typeof scaleEffects>
  /** What shooting costs someone who is also driving or running. */
  lostDice: number
}

/** Refuses a shot that the rules forbid. */
export function aimShot(chase: Chase, order: Shot['order']): Shot {
  const { aim } = order
  const { mover, rider } = findRider(chase, order.riderId)
  const target = findMover(chase, order.targetId)
  const gun = findGun(chase, mover, rider, order)
  const { weapon } = gun
  const metres = gapBetween(mover, target)
  if (target === mover) refuse('chase-same-mover')
  const firing = order.firing ?? 'plain'
  if (!firingsOf(chase, gun).includes(firing))
    refuse(isLoaded(gun) ? 'chase-cannot-fire-so' : 'chase-empty-gun', { weapon: weapon.name })
  const band =
    rangeBand(weapon, metres) ??
    refuse('chase-out-of-range', { weapon: weapon.name, metres, range: weapon.ranges[2] })
  const aimedAt = aim.at === 'rider' ? target.crew.find(({ id }) => id === aim.riderId) : target.crew[0]
  const victim = aim.at === 'rider' || !target.vehicle ? (aimedAt ?? refuse('not-found')) : null
  if (!victim && weapon.stuns) refuse('chase-only-stuns')
  const sizeOf = (person: Rider) => scaleOf(sheetOf(chase, person), chase.game)
  const scale = scaleEffects(sizeOf(rider), victim ? sizeOf(victim) : moverScale(chase, target))
  const lostDice = rider === mover.crew[0] ? mover.secondActionDice : 0
  return {
    order,
    mover,
    rider,
    gun,
    firing,
    skill: skillOf(gun),
    target,
    victim,
    band,
    scale,
    lostDice,
  }
}

/** Whether it is a fight's attack from start to end. Otherwise the vehicle's driver defends. */
export function isPlainAttack({ game }: Chase, { victim, target }: Shot): boolean {
  return victim !== null && (game.ruleSet === 'kyros' || !target.vehicle)
}

export function strikeOf(skirmish: Skirmish, shot: Shot, victim: Rider): Strike {
  const { game } = skirmish.table
  const { order, gun, target, lostDice } = shot
  const enclosed =
    target.vehicle &&
    target.vehicle.specs.shape !== 'motorcycle' &&
    findEntry(game.catalogue.covers, CAR_BODY)
  const attacker = skirmish.standIn(shot.rider, { position: shot.mover.position, declared: 1 + lostDice })
  const defender = skirmish.standIn(victim, { position: target.position })
  defender.cover = target.vehicle ? OCCUPANT_COVER : 0
  defender.coverId = enclosed ? CAR_BODY : null
  const options = {
    ...plainAttack(gun.weapon.id),
    manoeuvre: shot.firing,
    speciality: order.speciality ?? null,
    dice: order.bonusDice ?? 0,
  }
  return {
    attacker,
    target: defender,
    weapon: { ...gun.weapon, skill: shot.skill },
    options,
    band: shot.band,
    aim: 0,
  }
}

/** A shot at a vehicle, its tyres or, in D6, someone aboard. `added` is plain dice and points. */
export function shotThrows(
  chase: Chase,
  { order, rider, skill, gun, firing, target, victim, band, scale, lostDice }: Shot,
) {
  const driver = driverOf(chase, target)
  const modifiers = [
    ...diceModifier('second-action', -lostDice),
    ...diceModifier(firing, MANOEUVRE_RULES[firing].dice),
    ...diceModifier('tyres', order.aim.at === 'tyres' ? TYRES_DICE : 0),
    ...pipsModifier('scale', scale.attack),
  ]
  return {
    attack: withEdge(chase, skillThrow(chase, rider, { kind: 'skill', skill }, modifiers), order),
    defence: driver && drivingThrow(chase, target, driver),
    added: [
      ...pipsModifier(band, D6_RANGE_DEFENCE[band]),
      ...pipsModifier('scale', scale.defence),
      ...diceModifier('cover', victim ? COVER_DICE[OCCUPANT_COVER] : 0),
    ],
    damage: damageThrow([
      ratingModifier('weapon', gun.weapon.damage, gun.weapon.name),
      ...diceModifier(firing, MANOEUVRE_RULES[firing].damage ?? 0),
      ...pipsModifier('scale', scale.damage),
    ]),
  }
}
