import type { Game } from '@shared/campaigns/game'
import type { Sheet } from '@shared/characters/character'
import type { ChaseEntry } from '@shared/chase/log'
import type { ChaseState, Mover, Rider } from '@shared/chase/state'
import { refuse } from '@shared/failures/failure'
import type { Answer, Question } from '@shared/fight/question'
import type { DiceSource } from '../dice/random'

/** What it takes to look at a chase. */
export interface Chase {
  state: ChaseState
  game: Game
}

/** What it takes to move it on. The rules change `state` in place, so it is always a `draftOf`. */
export interface Play extends Chase {
  dice: DiceSource
  /** Null in a simulation, where `log?.push(…)` does not even build the entry. */
  log: ChaseEntry[] | null
  /** Null when nobody is there to answer. */
  ask: ((question: Question) => Answer) | null
}

/** Copies what the rules change in place. Everything deeper they replace. */
export function draftOf(state: ChaseState): ChaseState {
  return {
    ...state,
    movers: state.movers.map((mover) => ({
      ...mover,
      vehicle: mover.vehicle && { ...mover.vehicle },
      crew: mover.crew.map((rider) => ({ ...rider })),
    })),
  }
}

export function findMover({ state }: Chase, id: string): Mover {
  return state.movers.find((mover) => mover.id === id) ?? refuse('not-found')
}

export function findRider({ state }: Chase, id: string): { mover: Mover; rider: Rider } {
  for (const mover of state.movers)
    for (const rider of mover.crew) if (rider.id === id) return { mover, rider }
  return refuse('not-found')
}

export function sheetOf({ state }: Chase, rider: Rider): Sheet {
  return state.cast[rider.id] ?? refuse('not-found')
}
