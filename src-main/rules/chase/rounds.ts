import type { Mover } from '@shared/chase/state'
import { refuse } from '@shared/failures/failure'
import { KYROS_ROUND_SECONDS, runDeathClock } from '../kyros/wounds'
import { checkEndings, outcomeOf } from './endings'
import { canGoOn, gapBetween, opponentsOf } from './movers'
import type { Chase, Play } from './play'

function hasMoveLeft(chase: Chase, mover: Mover): boolean {
  return !mover.moved && !mover.fate && (mover.speed !== 'stop' || canGoOn(chase, mover))
}

/** The quarries from the front, then the pursuers, nearest first. Null once everyone has moved. */
export function nextToMove(chase: Chase): Mover | null {
  const waiting = chase.state.movers.filter((mover) => hasMoveLeft(chase, mover))
  if (waiting.length <= 1) return waiting[0] ?? null
  const quarries = waiting.filter(({ side }) => side === 'quarry')
  if (quarries.length > 0)
    return quarries.reduce((first, other) => (other.position > first.position ? other : first))
  const gap = (pursuer: Mover) => gapBetween(pursuer, opponentsOf(chase, pursuer)[0] ?? pursuer)
  return waiting.reduce((first, other) => (gap(other) < gap(first) ? other : first))
}

export function finishMove(play: Play, mover: Mover): void {
  mover.moved = true
  mover.halved = false
  if (mover.waived.length > 0) mover.waived = mover.waived.filter((reason) => reason !== 'contact')
  checkEndings(play)
}

export function checkAllMoved(chase: Chase): void {
  const next = nextToMove(chase)
  if (next) refuse('chase-moves-first', { name: next.label })
}

export function endRound(play: Play): void {
  const { state } = play
  checkEndings(play, true)
  if (outcomeOf(state)) return
  state.round++
  for (const mover of state.movers) {
    mover.moved = false
    mover.mishap = null
    mover.secondActionDice = 1
    for (const rider of mover.crew) {
      rider.acted = false
      rider.condition = runDeathClock(rider.condition, KYROS_ROUND_SECONDS)
    }
  }
  play.log?.push({ type: 'round', round: state.round })
}
