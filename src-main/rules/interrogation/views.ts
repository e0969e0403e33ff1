import type { Game } from '@shared/campaigns/game'
import type { PlayersInterrogation } from '@shared/interrogation/players-view'
import type { Approach, InterrogationView, PersonView, Waiting } from '@shared/interrogation/view'
import { chanceOfAtLeast } from '../dice/distribution'
import { afterDestroying, attemptsChange, letStand } from './excuses'
import { breakChance, excuseOdds, pressureSuccesses } from './odds'
import { excuseChoices, pressureChoices } from './pools'
import { characterOf, excuseAt, outcomeOf, type Board, type Person } from './state'
import { bandsOf, multiplierAt, stressAt } from './stress'

function personView(board: Board, person: Person): PersonView {
  const { id, label, characterId, bonus } = person
  return { id, label, characterId, bonus, character: characterOf(board, person) }
}

function approachesOf(board: Board, person: Person, game: Game): Approach[] {
  const { resistance, fullResistance } = board
  const needed = Math.ceil(resistance / multiplierAt(resistance, fullResistance, game.houseRules))
  return pressureChoices(board, person, game).map((choice) => {
    const successes = pressureSuccesses(choice.pool)
    return { ...choice, bites: chanceOfAtLeast(successes, 1), breaks: chanceOfAtLeast(successes, needed) }
  })
}

function waitingView(board: Board, game: Game): Waiting | null {
  const { waiting } = board
  if (!waiting) return null
  if (waiting.kind === 'dice') return { kind: 'dice', ...waiting.question }
  return {
    ...waiting,
    change: attemptsChange(waiting.successes, waiting.difficulty),
    breaksIfStands: breakChance(letStand(board).state, game).chance,
    breaksIfDestroyed: breakChance(afterDestroying(board), game).chance,
  }
}

export function viewForGm(board: Board, game: Game): InterrogationView {
  const { cast, random, ...shown } = board
  return {
    ...shown,
    reversed: board.suspect.withParty,
    suspect: personView(board, board.suspect),
    interrogators: board.interrogators.map((person) => ({
      ...personView(board, person),
      approaches: approachesOf(board, person, game),
    })),
    bands: bandsOf(board.fullResistance, game.houseRules),
    stress: stressAt(board.resistance, board.fullResistance),
    outcome: outcomeOf(board),
    breaks: breakChance(board, game),
    excuseOdds: excuseOdds(board, game),
    excuseSpecialities: excuseChoices(board, game).flatMap(({ speciality: name }) =>
      name === undefined ? [] : { name, odds: excuseOdds(board, game, name) },
    ),
    waiting: waitingView(board, game),
  }
}

export function viewForPlayers(board: Board): PlayersInterrogation {
  const { suspect, waiting } = board
  const { portrait, person } = characterOf(board, suspect)
  return {
    suspect: { label: suspect.label, portrait, gender: person.gender },
    stress: stressAt(board.resistance, board.fullResistance),
    outcome: outcomeOf(board),
    says: waiting?.kind === 'counter' ? excuseAt(board, waiting.excuse).text : null,
    evidence: board.evidence
      .filter(({ found }) => found)
      .map(({ name, text, pictureId, used }) => ({ name, text, pictureId, used })),
  }
}
