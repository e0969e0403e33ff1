import type { Angle, Contest } from '@shared/chase/command'
import type { Mover } from '@shared/chase/state'
import { failure, Refusal, type Failure } from '@shared/failures/failure'
import type { Tested } from '@shared/fight/tested'
import { collide } from './collisions'
import { resultOfShortfall, suffer } from './driving'
import { settle } from './endings'
import { CONTACT, diceModifier, driverOf, drivingThrow, gapBetween, skillThrow } from './movers'
import type { Chase, Play } from './play'
import { oppose, withEdge, type Throw } from './rolls'

const BRAWLING: Tested = { kind: 'skill', skill: 'brawling' }
const DODGE: Tested = { kind: 'skill', skill: 'dodge' }

export type Move = Omit<Contest, 'type' | 'moverId' | 'targetId'>

/** Why the rules forbid it; null if they allow it. */
export function contestObstacle(
  chase: Chase,
  mover: Mover,
  target: Mover,
  kind: Contest['kind'],
): Failure | null {
  const driver = driverOf(chase, mover)
  const metres = gapBetween(mover, target)
  if (mover === target) return failure('chase-same-mover')
  if (!driver) return failure('chase-out-of-control', { name: mover.label })
  if (driver.acted) return failure('chase-already-acted', { name: driver.label })
  if (metres > CONTACT)
    return failure('chase-out-of-contact', { name: target.label, metres, contact: CONTACT })
  if (kind === 'grab') {
    const afoot = !mover.vehicle && !target.vehicle && mover.side === 'pursuer' && target.side === 'quarry'
    return afoot ? null : failure('chase-grab-on-foot')
  }
  if (!mover.vehicle) return failure('chase-needs-vehicle', { name: mover.label })
  return mover.speed === 'stop' ? failure('chase-standing-still', { name: mover.label }) : null
}

/** The two sides of the opposed test. Nobody defends a vehicle that is out of control. */
export function contestThrows(chase: Chase, mover: Mover, target: Mover, kind: Contest['kind']) {
  const obstacle = contestObstacle(chase, mover, target, kind)
  const driver = driverOf(chase, mover)
  if (obstacle || !driver) throw new Refusal(obstacle ?? failure('not-found'))
  const defender = driverOf(chase, target)
  const second = diceModifier('second-action', -mover.secondActionDice)
  const attack: Throw =
    kind === 'grab' ? skillThrow(chase, driver, BRAWLING, second) : drivingThrow(chase, mover, driver, second)
  const defence =
    defender && (kind === 'grab' ? skillThrow(chase, defender, DODGE) : drivingThrow(chase, target, defender))
  return { attack, defence }
}

export function ramAngle(mover: Mover, target: Mover): Angle {
  return mover.position === target.position ? 'side' : 'behind'
}

export function contest(play: Play, mover: Mover, target: Mover, move: Move): void {
  const { kind } = move
  const throws = contestThrows(play, mover, target, kind)
  const { attack, defence, won } = oppose(play, withEdge(play, throws.attack, move), throws.defence)
  if (throws.attack.rider) throws.attack.rider.acted = true
  play.log?.push({ type: 'contest', kind, who: mover.label, target: target.label, attack, defence, won })
  if (kind === 'force-off') {
    const loser = won ? target : mover
    const result = forcedResult(attack.total - defence.total)
    play.log?.push({ type: 'forced', who: loser.label, result })
    loser.halved = true
    suffer(play, loser, result)
  } else if (won && kind === 'ram') collide(play, mover, target, ramAngle(mover, target))
  else if (won) settle(play, target, { outcome: 'caught', reason: 'grabbed' })
}

/** The loser's failure line. A tie, which the attacker wins, gives the first. */
export function forcedResult(margin: number) {
  return resultOfShortfall(Math.max(1, Math.abs(margin)))
}
