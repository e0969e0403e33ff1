import type { RandomState } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { Piece } from '@shared/interrogation/command'
import { MAX_INTERROGATORS } from '@shared/interrogation/plan'
import type { Slips } from '@shared/interrogation/stress'
import type { Entrant } from '@shared/scenes/scene'
import type { Text } from '@shared/text'
import { bestInterrogator } from './pools'
import { characterOf, outcomeOf, standingOf, type Board, type BoardStep } from './state'
import { withConsequences } from './stress'

export const RESISTANCE_PER_SPEECH = 3
const ATTEMPTS_PER_SPEECH = 2

export interface Setup {
  subject: Text
  suspect: Entrant | null
  interrogators: Entrant[]
  excuses: Text[]
  evidence: Piece[]
  slips: Slips
}

function seated(id: string, { label, characterId, withParty, character }: Entrant) {
  const { condition, ...sheet } = character
  if (condition.dead) refuse('interrogation-dead', { name: label })
  return { sheet, person: { id, label, characterId, withParty, condition, bonus: 0 } }
}

export function withInterrogator(board: Board, entrant: Entrant): Board {
  const { characterId, label } = entrant
  if (
    characterId !== null &&
    [board.suspect, ...board.interrogators].some((p) => p.characterId === characterId)
  )
    refuse('interrogation-already-here', { name: label })
  if (board.interrogators.length >= MAX_INTERROGATORS)
    refuse('interrogation-too-many', { max: MAX_INTERROGATORS })
  // The cast keeps those who have left, so an id is never given twice.
  const { sheet, person } = seated(`interrogator-${Object.keys(board.cast).length}`, entrant)
  return {
    ...board,
    cast: { ...board.cast, [person.id]: sheet },
    interrogators: [...board.interrogators, person],
  }
}

function nextSitting(board: Board): BoardStep {
  const attempts = ATTEMPTS_PER_SPEECH * characterOf(board, bestInterrogator(board)).attributes.charisma
  const state = { ...board, sitting: board.sitting + 1, attempts, firstAttempts: attempts, excuseMade: false }
  const interrogators = state.interrogators.map(({ label }) => label)
  const suspect = state.suspect.label
  return {
    state,
    log: [{ type: 'opened', sitting: state.sitting, suspect, interrogators, ...standingOf(state) }],
  }
}

export function openBoard(setup: Setup, random: RandomState): BoardStep {
  const { sheet, person: suspect } = seated('suspect', setup.suspect ?? refuse('interrogation-no-suspect'))
  const resistance = RESISTANCE_PER_SPEECH * sheet.attributes.charisma
  const alone: Board = {
    cast: { [suspect.id]: sheet },
    random,
    subject: setup.subject,
    suspect,
    interrogators: [],
    excuses: setup.excuses.map((text) => ({ text, status: 'ready' })),
    // Those who question a player character hold whatever the GM has prepared for them.
    evidence: setup.evidence.map((piece) => ({
      ...piece,
      held: piece.found || suspect.withParty,
      used: false,
    })),
    slips: setup.slips,
    revealed: [],
    sitting: 0,
    fullResistance: resistance,
    resistance,
    firstAttempts: 0,
    attempts: 0,
    excuseMade: false,
    waiting: null,
  }
  return withConsequences(null, nextSitting(setup.interrogators.reduce(withInterrogator, alone)))
}

/** What evidence has destroyed stays destroyed, and that evidence stays used. Any other excuse can serve again. */
export function interrogateAgain(board: Board, carryOver: boolean): BoardStep {
  if (outcomeOf(board) !== 'held') refuse('interrogation-not-failed')
  return nextSitting({
    ...board,
    resistance: carryOver ? board.resistance : board.fullResistance,
    excuses: board.excuses.map(({ text, status }) => ({
      text,
      status: status === 'destroyed' ? status : 'ready',
    })),
  })
}
