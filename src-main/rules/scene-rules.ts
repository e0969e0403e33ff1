import type { Game } from '@shared/campaigns/game'
import type { Cast, SceneKind } from '@shared/scenes/scene'
import type { z } from 'zod'

/** What one command leaves: a new state, and what to tell the GM. */
export interface Step<State, Entry> {
  state: State
  log: Entry[]
}

/** What the scene store needs from the rules of one kind of scene. */
export interface SceneRules<State extends { cast: Cast }, Command, Entry> {
  kind: SceneKind
  /** Stored with each state. A later version's schema must still read the states of this one. */
  version: number
  stateSchema: z.ZodType<State>
  entrySchema: z.ZodType<Entry>
  /** Leaves `state` untouched. What the rules forbid is thrown as a `Refusal`. */
  apply(state: State, command: Command, game: Game): Step<State, Entry>
}
