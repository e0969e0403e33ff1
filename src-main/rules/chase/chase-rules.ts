import type { Game } from '@shared/campaigns/game'
import type { ChaseAction, ChaseCommand } from '@shared/chase/command'
import { chaseEntrySchema, type ChaseEntry } from '@shared/chase/log'
import { chaseStateSchema, type ChaseState } from '@shared/chase/state'
import { refuse } from '@shared/failures/failure'
import type { Answer, Question } from '@shared/fight/question'
import { Random } from '../dice/random'
import { attempt } from '../interruption'
import type { SceneRules, Step } from '../scene-rules'
import { perform } from './commands'
import { join, type Starter } from './opening'
import { draftOf } from './play'
import { roadEnd } from './road'

/** Someone who joins has been read from the library first, so this command never crosses the contract. */
export type StoredCommand = ChaseCommand | { type: 'join'; starter: Starter }
type ChaseStep = Step<ChaseState, ChaseEntry>

function run(state: ChaseState, action: ChaseAction, answers: Answer[], game: Game): ChaseStep {
  const tried = attempt<ChaseStep, Question, Answer>(answers, (ask) => {
    const dice = new Random(state.random)
    const draft = draftOf(state)
    const log: ChaseEntry[] = []
    perform({ state: draft, game, dice, log, ask }, action)
    return { state: { ...draft, random: dice.state, waiting: null }, log }
  })
  if (tried.done) return tried.result
  return { state: { ...state, waiting: { action, answers, question: tried.question } }, log: [] }
}

function admit(before: ChaseState, starter: Starter, game: Game): ChaseStep {
  const state = draftOf(before)
  if (starter.position > roadEnd(state.route)) refuse('chase-past-the-end', { metres: roadEnd(state.route) })
  const joined = join({ state, game }, starter)
  // They arrive where the GM put them, and move from the next round if this one is under way.
  for (const mover of joined) mover.moved = before.movers.some(({ moved }) => moved)
  return { state, log: joined.map(({ label }) => ({ type: 'note', who: label, note: 'joined' })) }
}

export const CHASE_RULES: SceneRules<ChaseState, StoredCommand, ChaseEntry> = {
  kind: 'chase',
  version: 1,
  stateSchema: chaseStateSchema,
  entrySchema: chaseEntrySchema,
  apply(state, command, game) {
    const { waiting } = state
    if (command.type === 'answer') {
      if (!waiting) refuse('chase-not-waiting')
      return run(state, waiting.action, [...waiting.answers, command.answer], game)
    }
    if (waiting) refuse('chase-waiting')
    return command.type === 'join' ? admit(state, command.starter, game) : run(state, command, [], game)
  },
}
