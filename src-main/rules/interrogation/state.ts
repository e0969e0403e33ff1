import { conditionSchema } from '@shared/characters/condition'
import type { Character } from '@shared/characters/character'
import { diceAnswerSchema, randomStateSchema } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { pieceSchema, rollCommandSchema } from '@shared/interrogation/command'
import { poolSchema, testSchema, type InterrogationEntry } from '@shared/interrogation/entry'
import { slipsSchema, stressTierSchema } from '@shared/interrogation/stress'
import type { Outcome } from '@shared/interrogation/view'
import { castSchema } from '@shared/scenes/scene'
import { idSchema, textSchema } from '@shared/text-schemas'
import { z } from 'zod'
import type { Step } from '../scene-rules'

const personSchema = z.object({
  id: idSchema,
  label: z.string(),
  characterId: idSchema.nullable(),
  withParty: z.boolean(),
  condition: conditionSchema,
  bonus: z.int(),
})
export type Person = z.infer<typeof personSchema>

const questionSchema = z.object({
  by: z.string(),
  purpose: z.enum(['pressure', 'excuse', 'intuition']),
  pool: poolSchema,
})
export type Question = z.infer<typeof questionSchema>

const spokenExcuseSchema = z.object({
  kind: z.literal('counter'),
  excuse: z.int(),
  test: testSchema,
  /** The test's, unless the GM has overruled them. */
  successes: z.int(),
  difficulty: z.int(),
})
export type SpokenExcuse = z.infer<typeof spokenExcuseSchema>

/** `found` is whether the players know of a piece, which is not `held` when they are the ones questioned. */
const cardSchema = pieceSchema.extend({ held: z.boolean(), used: z.boolean() })
export type Card = z.infer<typeof cardSchema>

export const boardSchema = z.object({
  cast: castSchema,
  random: randomStateSchema,
  subject: textSchema,
  suspect: personSchema,
  interrogators: z.array(personSchema),
  excuses: z.array(
    z.object({ text: textSchema, status: z.enum(['ready', 'passed', 'failed', 'destroyed']) }),
  ),
  evidence: z.array(cardSchema),
  slips: slipsSchema,
  revealed: z.array(stressTierSchema),
  /** 1, then one more with each interrogation that follows a failure. */
  sitting: z.int(),
  fullResistance: z.int(),
  resistance: z.int(),
  firstAttempts: z.int(),
  attempts: z.int(),
  excuseMade: z.boolean(),
  waiting: z
    .discriminatedUnion('kind', [
      z.object({
        kind: z.literal('dice'),
        command: rollCommandSchema,
        answers: z.array(diceAnswerSchema),
        question: questionSchema,
      }),
      spokenExcuseSchema,
    ])
    .nullable(),
})
export type Board = z.infer<typeof boardSchema>
export type BoardStep = Step<Board, InterrogationEntry>

/** The suspect breaks at 0 resistance, also on the last attempt. */
export function outcomeOf({ resistance, attempts }: Board): Outcome {
  if (resistance === 0) return 'broken'
  return attempts === 0 ? 'held' : 'open'
}

export function standingOf({ resistance, attempts }: Board) {
  return { resistance, attempts }
}

export function characterOf({ cast }: Board, { id, condition }: Person): Character {
  return { ...(cast[id] ?? refuse('interrogation-not-here')), condition }
}

export function interrogatorOf(board: Board, id: string): Person {
  return board.interrogators.find((person) => person.id === id) ?? refuse('interrogation-not-here')
}

export function excuseAt(board: Board, place: number): Board['excuses'][number] {
  return board.excuses[place] ?? refuse('interrogation-not-here')
}

export function cardOf(board: Board, id: string): Card {
  return board.evidence.find((card) => card.id === id) ?? refuse('interrogation-not-here')
}

export function spokenExcuse({ waiting }: Board): SpokenExcuse {
  return waiting?.kind === 'counter' ? waiting : refuse('interrogation-no-excuse')
}

export function withBonus(board: Board, id: string, bonus: number): Board {
  const given = (person: Person) => (person.id === id ? { ...person, bonus } : person)
  return { ...board, suspect: given(board.suspect), interrogators: board.interrogators.map(given) }
}

export function withCard(board: Board, card: Card): Board {
  return { ...board, evidence: board.evidence.map((other) => (other.id === card.id ? card : other)) }
}

export function withExcuse(board: Board, place: number, status: Board['excuses'][number]['status']): Board {
  return { ...board, excuses: board.excuses.with(place, { ...excuseAt(board, place), status }) }
}
