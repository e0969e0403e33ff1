import { DRIVING_RESULTS, type Angle, type Contest, type Gamble } from '@shared/chase/command'
import type { ChaseVehicle, Mover } from '@shared/chase/state'
import type { GambleOdds } from '@shared/chase/view'
import { DAMAGE_LEVELS } from '@shared/garage/vehicle'
import { certain, chanceOfAtLeast, chanceThat, minus, shifted, type Distribution } from '../dice/distribution'
import { sumOf } from '../dice/modifiers'
import { collisionModifiers, collisionScale } from './collisions'
import { contestThrows, forcedResult, ramAngle, type Move } from './contact'
import { damageThrow, levelOfBlow, toughnessThrow, type Blow } from './damage'
import { findMover, type Chase } from './play'
import { totalsOf, withEdge } from './rolls'
import { aimShot } from './shot'
import { shotChance } from './shot-odds'

const NO_ODDS: GambleOdds = {
  chance: null,
  system: 'd6',
  attack: [],
  defence: [],
  damage: [],
  vehicles: [],
  forced: [],
}

/** `damage` is null when the collision comes to 0D or less. */
function levelOdds(
  chase: Chase,
  mover: Mover,
  vehicle: ChaseVehicle,
  damage: Distribution | null,
  blow: Omit<Blow, 'damage'>,
) {
  const margins = damage ? minus(damage, totalsOf(chase, toughnessThrow(vehicle, blow.scale))) : certain(0)
  const levels = { none: 0, 'very-light': 0, light: 0, heavy: 0, severe: 0, destroyed: 0 }
  for (const level of DAMAGE_LEVELS)
    levels[level] = chanceThat(margins, (margin) => levelOfBlow(margin, blow.tyres) === level)
  return { label: mover.label, levels }
}

function collisionOdds(chase: Chase, mover: Mover, other: Mover | null, angle: Angle) {
  const damage = collisionModifiers(chase, mover, other, angle)
  const totals = sumOf(damage).dice > 0 ? totalsOf(chase, damageThrow(damage)) : null
  const vehicles = (other ? [mover, other] : [mover]).flatMap((struck) => {
    if (!struck.vehicle) return []
    const scale = collisionScale(chase, struck, struck === mover ? other : mover)
    return levelOdds(chase, struck, struck.vehicle, totals && shifted(totals, scale.damage), {
      scale: scale.resistance,
    })
  })
  return { damage, vehicles }
}

/** The attacker's total less the defender's. A test under 1D is lost even against no defence. */
function contestMargins(chase: Chase, mover: Mover, target: Mover, move: Move) {
  const throws = contestThrows(chase, mover, target, move.kind)
  const attack = withEdge(chase, throws.attack, move)
  const margins = minus(
    totalsOf(chase, attack),
    throws.defence ? totalsOf(chase, throws.defence) : certain(0),
  )
  const rolls = sumOf(attack.modifiers).dice >= 1
  return { margins, rolls, attack: attack.modifiers, defence: throws.defence?.modifiers ?? [] }
}

function contestOdds(chase: Chase, order: Contest): GambleOdds {
  const mover = findMover(chase, order.moverId)
  const target = findMover(chase, order.targetId)
  const { margins, rolls, attack, defence } = contestMargins(chase, mover, target, order)
  const odds = { ...NO_ODDS, attack, defence, chance: rolls ? chanceOfAtLeast(margins, 0) : 0 }
  if (order.kind === 'grab') return odds
  if (order.kind === 'ram')
    return { ...odds, ...collisionOdds(chase, mover, target, ramAngle(mover, target)) }

  const forced: GambleOdds['forced'] = []
  const vehicles: GambleOdds['vehicles'] = []
  for (const side of [target, mover]) {
    const loses = (margin: number) => (rolls && margin >= 0) === (side === target)
    const lines = { passed: 0, slowed: 0, spun: 0, crashed: 0 }
    for (const line of DRIVING_RESULTS)
      lines[line] = chanceThat(
        margins,
        (margin) => (loses(margin) ? forcedResult(margin) : 'passed') === line,
      )
    forced.push({ label: side.label, odds: lines })
    for (const { label, levels } of collisionOdds(chase, side, null, 'object').vehicles) {
      for (const level of DAMAGE_LEVELS) levels[level] *= lines.crashed
      levels.none += 1 - lines.crashed
      vehicles.push({ label, levels })
    }
  }
  return { ...odds, forced, vehicles }
}

export function gambleOdds(chase: Chase, gamble: Gamble): GambleOdds {
  switch (gamble.type) {
    case 'contest':
      return contestOdds(chase, gamble)
    case 'collide': {
      const other = gamble.targetId === null ? null : findMover(chase, gamble.targetId)
      return {
        ...NO_ODDS,
        ...collisionOdds(chase, findMover(chase, gamble.moverId), other, other ? gamble.angle : 'object'),
      }
    }
    case 'shoot': {
      const shot = aimShot(chase, gamble)
      const { target, victim } = shot
      const odds = { ...NO_ODDS, ...shotChance(chase, shot) }
      if (victim || !target.vehicle) return odds
      const totals = totalsOf(chase, damageThrow(odds.damage))
      const blow = { scale: shot.scale.resistance, tyres: gamble.aim.at === 'tyres' }
      return { ...odds, vehicles: [levelOdds(chase, target, target.vehicle, totals, blow)] }
    }
  }
}
