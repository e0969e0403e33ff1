import type { ChaseAction } from '@shared/chase/command'
import { MAX_STRETCHES } from '@shared/chase/route'
import type { Mover } from '@shared/chase/state'
import { refuse } from '@shared/failures/failure'
import { losePv } from '../kyros/wounds'
import { settle } from './endings'
import { handling } from './movers'
import { findMover, findRider, sheetOf, type Play } from './play'
import { roadEnd, withHazardAt } from './road'
import { slowerOf } from './speeds'

type ActionOf<Type> = Extract<ChaseAction, { type: Type }>

export function addHazard(play: Play, { metre, hazard }: ActionOf<'add-hazard'>): void {
  const { state } = play
  if (metre >= roadEnd(state.route)) refuse('chase-past-the-end', { metres: roadEnd(state.route) })
  state.route = withHazardAt(state.route, metre, hazard)
  if (state.route.stretches.length > MAX_STRETCHES) refuse('chase-route-full', { most: MAX_STRETCHES })
  play.log?.push({ type: 'note', who: hazard.name, note: 'hazard-added' })
}

export function setRoute(play: Play, { route, escapeDistance }: ActionOf<'set-route'>): void {
  play.state.route = route
  play.state.escapeDistance = escapeDistance
  for (const mover of play.state.movers) mover.position = Math.min(mover.position, roadEnd(route))
  play.log?.push({ type: 'route-changed' })
}

export function setMover(
  play: Play,
  { moverId, position, speed, damage, opensFire }: ActionOf<'set-mover'>,
): void {
  const mover = findMover(play, moverId)
  const end = roadEnd(play.state.route)
  if (position !== undefined && position > end) refuse('chase-past-the-end', { metres: end })
  mover.position = position ?? mover.position
  mover.furthest = Math.max(mover.furthest, mover.position)
  mover.speed = speed ?? mover.speed
  mover.opensFire = opensFire ?? mover.opensFire
  if (damage && mover.vehicle) mover.vehicle = { ...mover.vehicle, damage, shakenUntil: [] }
  const { status, topSpeed } = handling(mover)
  if (status !== 'out-of-control') mover.speed = slowerOf(mover.speed, topSpeed)
  play.log?.push({ type: 'note', who: mover.label, note: 'overruled' })
}

export function setCondition(play: Play, { riderId, condition }: ActionOf<'set-condition'>): void {
  const { rider } = findRider(play, riderId)
  // Losing no more PV still starts or stops the death clock.
  rider.condition = play.game.ruleSet === 'kyros' ? losePv(sheetOf(play, rider), condition, 0) : condition
  rider.stun = null
  rider.stunned = false
  play.log?.push({ type: 'note', who: rider.label, note: 'overruled' })
}

function playOn(play: Play, quarry: Mover): void {
  const reason = quarry.fate?.reason
  // The refuge turns out to be none, and the road goes on.
  if (reason === 'refuge') play.state.route = { ...play.state.route, end: 'open' }
  quarry.waived = [...quarry.waived, 'contact', ...(reason ? [reason] : [])]
  quarry.fate = null
  play.log?.push({ type: 'note', who: quarry.label, note: 'played-on' })
}

export function setFate(play: Play, { moverId, fate }: ActionOf<'set-fate'>): void {
  const quarry = findMover(play, moverId)
  if (quarry.side !== 'quarry') refuse('chase-not-a-quarry', { name: quarry.label })
  if (fate) settle(play, quarry, fate)
  else playOn(play, quarry)
}

export function removeMover(play: Play, { moverId }: ActionOf<'remove-mover'>): void {
  const mover = findMover(play, moverId)
  play.state.movers = play.state.movers.filter((other) => other !== mover)
  if (!play.state.movers.some(({ side, crew }) => side === 'quarry' && crew.length > 0))
    refuse('chase-last-quarry', { name: mover.label })
  play.log?.push({ type: 'note', who: mover.label, note: 'left' })
}
