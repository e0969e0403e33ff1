import type { ChaseAction } from '@shared/chase/command'
import type { Mover } from '@shared/chase/state'
import { Refusal, refuse } from '@shared/failures/failure'
import { autoplay, nextAutoplay, npcsOf, someoneCanAct, type Plays } from './autoplay'
import { collide } from './collisions'
import { contest, contestObstacle } from './contact'
import { bailOut, takeWheel } from './crew'
import { coast, drive } from './driving'
import { checkEndings, outcomeOf } from './endings'
import { findGun, reload } from './guns'
import { isPlayer } from './movers'
import { addHazard, removeMover, setCondition, setFate, setMover, setRoute } from './overrules'
import { findMover, findRider, type Play } from './play'
import { checkAllMoved, endRound, finishMove, nextToMove } from './rounds'
import { shoot } from './shooting'

function checkOpen({ state }: Play): void {
  if (outcomeOf(state)) refuse('chase-over')
}

/** A round in which none of these people has anything left to do ends by itself. */
function endIfSpent(play: Play, among: Plays): void {
  checkEndings(play)
  if (!outcomeOf(play.state) && !nextToMove(play) && !someoneCanAct(play, among)) endRound(play)
}

function asMove(play: Play, moverId: string, move: (mover: Mover) => void): void {
  checkOpen(play)
  const mover = findMover(play, moverId)
  if (mover !== nextToMove(play)) refuse('chase-not-its-turn', { name: mover.label })
  move(mover)
  finishMove(play, mover)
  endIfSpent(play, () => true)
}

function asAction(play: Play, mover: Mover, action: () => void): void {
  checkOpen(play)
  if (mover.fate) refuse('chase-left-it', { name: mover.label })
  checkAllMoved(play)
  action()
  endIfSpent(play, () => true)
}

function playNpcs(play: Play): void {
  checkOpen(play)
  if (!nextAutoplay(play, npcsOf(play))) refuse('chase-players-turn')
  autoplay(play, npcsOf(play))
  endIfSpent(play, (rider) => isPlayer(play, rider))
}

function carryOut(play: Play, action: ChaseAction): void {
  switch (action.type) {
    case 'drive':
      return asMove(play, action.moverId, (mover) => drive(play, mover, action))
    case 'coast':
      return asMove(play, action.moverId, (mover) => coast(play, mover))
    case 'contest': {
      const mover = findMover(play, action.moverId)
      const target = findMover(play, action.targetId)
      const obstacle = contestObstacle(play, mover, target, action.kind)
      if (obstacle) throw new Refusal(obstacle)
      return asAction(play, mover, () => contest(play, mover, target, action))
    }
    case 'shoot':
      return asAction(play, findRider(play, action.riderId).mover, () => shoot(play, action))
    case 'reload': {
      const { mover, rider } = findRider(play, action.riderId)
      return reload(play, mover, rider, findGun(play, mover, rider, action))
    }
    case 'take-wheel':
    case 'bail-out': {
      const { mover, rider } = findRider(play, action.riderId)
      return (action.type === 'take-wheel' ? takeWheel : bailOut)(play, mover, rider)
    }
    case 'collide': {
      const mover = findMover(play, action.moverId)
      const other = action.targetId === null ? null : findMover(play, action.targetId)
      if (other === mover) refuse('chase-same-mover')
      return collide(play, mover, other, other ? action.angle : 'object')
    }
    case 'next-round':
      checkOpen(play)
      checkAllMoved(play)
      return endRound(play)
    case 'play-npcs':
      return playNpcs(play)
    case 'add-hazard':
      return addHazard(play, action)
    case 'set-route':
      return setRoute(play, action)
    case 'set-dice':
      play.state.dice = action.dice
      return
    case 'set-condition':
      return setCondition(play, action)
    case 'set-mover':
      return setMover(play, action)
    case 'set-fate':
      return setFate(play, action)
    case 'remove-mover':
      return removeMover(play, action)
  }
}

export function perform(play: Play, action: ChaseAction): void {
  carryOut(play, action)
  checkEndings(play)
}
