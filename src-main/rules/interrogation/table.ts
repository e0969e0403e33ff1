import { refuse } from '@shared/failures/failure'
import type { Overrule, Piece } from '@shared/interrogation/command'
import { MAX_EVIDENCE, MAX_EXCUSES } from '@shared/interrogation/plan'
import { LANGUAGES, textIn, type Text } from '@shared/text'
import {
  cardOf,
  excuseAt,
  interrogatorOf,
  spokenExcuse,
  withBonus,
  withCard,
  withExcuse,
  type Board,
  type BoardStep,
} from './state'

export function isBlank(text: Text): boolean {
  return LANGUAGES.every((language) => textIn(text, language).trim() === '')
}

export function addExcuse(board: Board, text: Text): BoardStep {
  if (isBlank(text)) refuse('interrogation-empty-excuse')
  if (board.excuses.length >= MAX_EXCUSES) refuse('interrogation-too-many', { max: MAX_EXCUSES })
  return {
    state: { ...board, excuses: [...board.excuses, { text, status: 'ready' }] },
    log: [{ type: 'excuse-added', text }],
  }
}

export function handOver(board: Board, evidenceId: string): BoardStep {
  const card = cardOf(board, evidenceId)
  return {
    state: withCard(board, { ...card, held: true, found: card.found || !board.suspect.withParty }),
    log: [{ type: 'evidence-held', name: card.name }],
  }
}

export function addEvidence(board: Board, piece: Piece): BoardStep {
  if (board.evidence.some(({ id }) => id === piece.id))
    refuse('interrogation-evidence-here', { name: piece.name })
  if (board.evidence.length >= MAX_EVIDENCE) refuse('interrogation-too-many', { max: MAX_EVIDENCE })
  return handOver(
    { ...board, evidence: [...board.evidence, { ...piece, held: false, used: false }] },
    piece.id,
  )
}

export function giveBonus(board: Board, to: string, dice: number): BoardStep {
  const { label } = to === board.suspect.id ? board.suspect : interrogatorOf(board, to)
  return { state: withBonus(board, to, dice), log: [{ type: 'bonus', name: label, dice }] }
}

export function leave(board: Board, who: string): BoardStep {
  const { label } = interrogatorOf(board, who)
  const interrogators = board.interrogators.filter(({ id }) => id !== who)
  if (interrogators.length === 0) refuse('interrogation-no-interrogator')
  return { state: { ...board, interrogators }, log: [{ type: 'left', name: label }] }
}

export function overrule(board: Board, change: Overrule): BoardStep {
  switch (change.what) {
    case 'resistance':
    case 'attempts': {
      const { what, value } = change
      if (what === 'resistance' && value > board.fullResistance)
        refuse('interrogation-resistance-too-high', { max: board.fullResistance })
      return {
        state: { ...board, [what]: value },
        log: [{ type: 'overruled', what, from: board[what], to: value }],
      }
    }
    case 'excuse-successes':
    case 'excuse-difficulty': {
      const { what, value } = change
      const spoken = spokenExcuse(board)
      const figure = what === 'excuse-successes' ? 'successes' : 'difficulty'
      return {
        state: { ...board, waiting: { ...spoken, [figure]: value } },
        log: [{ type: 'overruled', what, from: spoken[figure], to: value }],
      }
    }
    case 'another-excuse':
      return { state: { ...board, excuseMade: false }, log: [{ type: 'another-excuse' }] }
    case 'restore-excuse': {
      const { text } = excuseAt(board, change.excuse)
      return { state: withExcuse(board, change.excuse, 'ready'), log: [{ type: 'excuse-restored', text }] }
    }
    case 'restore-evidence': {
      const card = cardOf(board, change.evidenceId)
      return {
        state: withCard(board, { ...card, used: false }),
        log: [{ type: 'evidence-restored', name: card.name }],
      }
    }
  }
}
