import type { Game } from '@shared/campaigns/game'
import type { DiceAnswer } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { InterrogationCommand, RollCommand } from '@shared/interrogation/command'
import { interrogationEntrySchema, type InterrogationEntry } from '@shared/interrogation/entry'
import type { SceneRules } from '../scene-rules'
import { counter, letStand, tryExcuse } from './excuses'
import { interrogateAgain, withInterrogator } from './opening'
import { overrule } from './overrules'
import { press } from './pressure'
import { rolling } from './rolling'
import { boardSchema, outcomeOf, type Board, type BoardStep } from './state'
import { withConsequences } from './stress'
import { addEvidence, addExcuse, giveBonus, handOver, leave, withFound } from './table'

function roll(board: Board, command: RollCommand, answers: DiceAnswer[], game: Game): BoardStep {
  const outcome = outcomeOf(board)
  if (outcome === 'broken') refuse('interrogation-broken')
  if (outcome === 'held') refuse('interrogation-no-attempt')
  if (board.waiting)
    refuse(command.type === 'press' ? 'interrogation-awaits-counter' : 'interrogation-second-excuse')
  return rolling(board, command, answers, (roller) =>
    command.type === 'press' ? press(board, command, roller, game) : tryExcuse(board, command, roller, game),
  )
}

function resolve(board: Board, command: InterrogationCommand, game: Game): BoardStep {
  const { waiting } = board
  // The interrupted roll runs again from this very state, so nothing may change under it.
  if (waiting?.kind === 'dice') {
    const idle = { ...board, waiting: null }
    if (command.type === 'cancel-roll') return { state: idle, log: [] }
    if (command.type !== 'answer') refuse('interrogation-awaits-dice')
    return roll(idle, waiting.command, [...waiting.answers, command.dice], game)
  }
  switch (command.type) {
    case 'press':
    case 'try-excuse':
      return roll(board, command, [], game)
    case 'answer':
    case 'cancel-roll':
      return refuse('interrogation-no-roll')
    case 'let-stand':
      return letStand(board)
    case 'counter':
      return counter(board, command.evidenceId, command.fits)
    case 'bonus':
      return giveBonus(board, command.to, command.dice)
    case 'add-excuse':
      return addExcuse(board, command.text)
    case 'add-evidence':
      return addEvidence(board, command.piece)
    case 'hand-over':
      return handOver(board, command.evidenceId)
    case 'join':
      return {
        state: withInterrogator(board, command.entrant),
        log: [{ type: 'joined', name: command.entrant.label }],
      }
    case 'leave':
      return leave(board, command.who)
    case 'overrule':
      return overrule(board, command.change)
    case 'again':
      return interrogateAgain(board, command.carryOver)
  }
}

/** `found` names the pieces that were found outside the room since the last step. */
type StoredCommand = InterrogationCommand & { found?: string[] }

export const INTERROGATION_RULES: SceneRules<Board, StoredCommand, InterrogationEntry> = {
  kind: 'interrogation',
  version: 1,
  stateSchema: boardSchema,
  entrySchema: interrogationEntrySchema,
  apply: (board, command, game) =>
    withConsequences(board, resolve(withFound(board, command.found ?? []), command, game)),
}
