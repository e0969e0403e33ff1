import type { Game } from '@shared/campaigns/game'
import type { RandomState } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { FightCommand } from '@shared/fight/command'
import { fightEntrySchema, type FightEntry } from '@shared/fight/log'
import type { Answer, Question } from '@shared/fight/question'
import { fightStateSchema, type FightState, type Pending } from '@shared/fight/state'
import { Random } from '../dice/random'
import { attempt } from '../interruption'
import type { SceneRules, Step } from '../scene-rules'
import { play } from './play'
import { setUpFight, type Setup } from './roster'
import { openFight, storeFight } from './stored-fight'

type FightStep = Step<FightState, FightEntry>

const USUAL_ANSWERS: Record<Question['kind'], Answer> = {
  dice: { kind: 'dice', dice: { kind: 'auto' } },
  plain: { kind: 'dice', dice: { kind: 'auto' } },
  points: { kind: 'points', use: null },
  critical: { kind: 'text', text: '' },
  sequel: { kind: 'text', text: '' },
}

/** Runs an action on a copy, from its start, until it ends or meets a question that has no answer yet. */
function run(
  state: FightState,
  game: Game,
  { action, byHand, answers }: Omit<Pending, 'question' | 'log'>,
  toTheEnd = false,
): FightStep {
  const fight = openFight(state, game)
  const dice = new Random(state.random)
  const log: FightEntry[] = []
  const outcome = attempt(answers, (recall: (question: Question) => Answer) => {
    let asked = 0
    const ask = (question: Question) =>
      toTheEnd && asked++ >= answers.length ? USUAL_ANSWERS[question.kind] : recall(question)
    play({ fight, game, dice, ask, byHand, log }, action)
  })
  if (outcome.done) return { state: storeFight(fight, dice.state), log }
  return {
    state: { ...state, pending: { action, byHand, answers, question: outcome.question, log } },
    log: [],
  }
}

function apply(state: FightState, command: FightCommand, game: Game): FightStep {
  const { pending } = state
  if (command.type === 'play')
    return pending ? refuse('fight-waiting') : run(state, game, { ...command, answers: [] })
  if (!pending) refuse('fight-wrong-answer')
  switch (command.type) {
    case 'answer':
      return run(state, game, { ...pending, answers: [...pending.answers, command.answer] })
    case 'roll-the-rest':
      return run(state, game, pending, true)
    case 'cancel':
      return { state: { ...state, pending: null }, log: [] }
  }
}

export const FIGHT_RULES: SceneRules<FightState, FightCommand, FightEntry> = {
  kind: 'fight',
  version: 1,
  stateSchema: fightStateSchema,
  entrySchema: fightEntrySchema,
  apply,
}

/** A fight's first step: initiative is rolled, or waits for the players' dice. With one side only, it waits for foes. */
export function openingOf(setup: Setup, game: Game, random: RandomState): FightStep {
  const state = storeFight(setUpFight(setup, game), random)
  if (new Set(setup.squads.map(({ side }) => side)).size < 2) return { state, log: [] }
  return run(state, game, { action: { type: 'begin' }, byHand: false, answers: [] })
}
