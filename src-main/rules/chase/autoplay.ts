import { contestKindSchema } from '@shared/chase/command'
import type { Mover, Rider } from '@shared/chase/state'
import type { MoverView } from '@shared/chase/view'
import { contestObstacle } from './contact'
import { checkEndings, outcomeOf } from './endings'
import { gunsOf, targetsOf } from './guns'
import { isAble, isPlayer, opponentsOf } from './movers'
import type { Chase, Play } from './play'
import { nextToMove } from './rounds'
import { playMove, wantedAction } from './tactics'

/** Whose turns the app plays. */
export type Plays = (rider: Rider) => boolean

export function npcsOf(chase: Chase): Plays {
  return (rider) => !isPlayer(chase, rider)
}

export function openContests(chase: Chase, mover: Mover): MoverView['contests'] {
  if (mover.fate) return []
  return opponentsOf(chase, mover).flatMap((target) =>
    contestKindSchema.options.flatMap((kind) =>
      contestObstacle(chase, mover, target, kind) ? [] : { kind, targetId: target.id },
    ),
  )
}

/** Whether one of these people could still ram, shove, grab or shoot this round. */
export function someoneCanAct(chase: Chase, among: Plays): boolean {
  const canAct = (mover: Mover, rider: Rider) =>
    (rider === mover.crew[0] && openContests(chase, mover).length > 0) ||
    gunsOf(chase, mover, rider).some((gun) => targetsOf(chase, mover, gun).length > 0)
  return chase.state.movers.some(
    (mover) =>
      !mover.fate &&
      mover.crew.some(
        (rider) => among(rider) && !rider.acted && isAble(chase, rider) && canAct(mover, rider),
      ),
  )
}

/** The next move or action that is the app's to play; null when it has none. */
export function nextAutoplay(chase: Chase, plays: Plays): ((play: Play) => void) | null {
  if (outcomeOf(chase.state)) return null
  const next = nextToMove(chase)
  if (next) {
    const decider = next.crew.find((rider) => isAble(chase, rider))
    return !decider || plays(decider) ? (play) => playMove(play, next) : null
  }
  for (const mover of chase.state.movers)
    for (const rider of mover.crew) {
      const action = plays(rider) ? wantedAction(chase, mover, rider) : null
      if (action) return action
    }
  return null
}

/** Plays up to someone else's move, or to the end of the round's actions. */
export function autoplay(play: Play, plays: Plays): void {
  for (let next = nextAutoplay(play, plays); next; next = nextAutoplay(play, plays)) {
    next(play)
    checkEndings(play)
  }
}
