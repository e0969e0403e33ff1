import type { Angle } from '@shared/chase/command'
import type { Mover } from '@shared/chase/state'
import type { Modifier } from '@shared/dice/roll'
import { scaleEffects } from '../d6/range'
import { sumOf } from '../dice/modifiers'
import { damageThrow, damageVehicle, hurtCrew, hurtRider } from './damage'
import { crash, diceModifier, moverScale, pipsModifier } from './movers'
import type { Chase, Play } from './play'
import { roll } from './rolls'
import { SPEED_TABLE } from './speeds'

const ANGLE_DICE = { 'head-on': 3, behind: -3, side: 0, object: -1 } as const satisfies Record<Angle, number>
const FALL_DICE = 2

/** A runner's pace adds nothing. */
function speedDice(mover: Mover): Modifier[] {
  return mover.vehicle
    ? [{ source: 'speed', name: mover.label, dice: SPEED_TABLE[mover.speed].collisionDice, pips: 0 }]
    : []
}

/** The dice of a collision with another mover or, if there is none, an object on the ground. */
export function collisionModifiers(
  { game }: Chase,
  mover: Mover,
  other: Mover | null,
  angle: Angle,
): Modifier[] {
  const speeds = [...speedDice(mover), ...(other ? speedDice(other) : [])]
  const fasterAlone = game.houseRules.collisionSpeeds === 'faster' && angle !== 'head-on'
  const counted = fasterAlone ? speeds.sort((a, b) => b.dice - a.dice).slice(0, 1) : speeds
  return [...counted, ...diceModifier(`angle-${angle}`, ANGLE_DICE[angle])]
}

/** What the other one's scale does to the blow that `mover` takes. An object has the vehicle's own scale. */
export function collisionScale(chase: Chase, mover: Mover, other: Mover | null) {
  const own = moverScale(chase, mover)
  return scaleEffects(other ? moverScale(chase, other) : own, own)
}

/** One damage roll, which each one resists by itself. An object, a head-on crash or being run down stops it. */
export function collide(play: Play, mover: Mover, other: Mover | null, angle: Angle): void {
  const involved = other ? [mover, other] : [mover]
  const modifiers = collisionModifiers(play, mover, other, angle)
  const onFoot = involved.every(({ vehicle }) => vehicle === null)
  const harmless = onFoot || sumOf(modifiers).dice <= 0
  const damage = harmless ? null : roll(play, damageThrow(modifiers), 'damage')
  if (!onFoot)
    play.log?.push({ type: 'collision', who: mover.label, target: other?.label ?? null, angle, damage })
  for (const struck of involved) {
    const stops = other === null || angle === 'head-on' || struck.vehicle === null
    if (stops) crash(struck)
    if (onFoot) hurtCrew(play, struck, 'fall', FALL_DICE)
    if (!damage) continue
    const scale = collisionScale(play, struck, struck === mover ? other : mover)
    const total = damage.total + scale.damage
    const [runner] = struck.crew
    if (struck.vehicle)
      damageVehicle(play, struck, struck.vehicle, { damage: total, scale: scale.resistance, stops })
    else if (runner)
      hurtRider(play, runner, {
        ...damage,
        modifiers: [...modifiers, ...pipsModifier('scale', scale.damage)],
        total,
      })
  }
}
