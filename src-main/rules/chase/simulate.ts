import type { Game } from '@shared/campaigns/game'
import type { ChaseState } from '@shared/chase/state'
import type { DiceSource } from '../dice/random'
import { autoplay } from './autoplay'
import { outcomeOf } from './endings'
import { draftOf, type Play } from './play'
import { endRound } from './rounds'

/** A chase with no round limit that is still open after this many rounds is a stalemate. */
export const MOST_SIMULATED_ROUNDS = 50

export interface SimulatedChase {
  outcome: 'caught' | 'escaped' | 'crashed' | 'stalemate'
  /** The round in which it ended. */
  rounds: number
}

/** Plays a chase to its end with the NPCs' tactics for everyone, spending no points. `state` is left as it is. */
export function simulateChase(state: ChaseState, game: Game, random: DiceSource): SimulatedChase {
  const play: Play = { state: draftOf(state), game, dice: random, log: null, ask: null }
  for (let played = 0; played < MOST_SIMULATED_ROUNDS; played++) {
    autoplay(play, () => true)
    if (!outcomeOf(play.state)) endRound(play)
    const outcome = outcomeOf(play.state)
    if (outcome) return { outcome: outcome === 'wrecked' ? 'crashed' : outcome, rounds: play.state.round }
  }
  return { outcome: 'stalemate', rounds: play.state.round - 1 }
}
