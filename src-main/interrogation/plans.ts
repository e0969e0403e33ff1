import { Refusal } from '@shared/failures/failure'
import { interrogationPlanSchema, type InterrogationPlan, type Seat } from '@shared/interrogation/plan'
import type { PreparedBoard } from '@shared/interrogation/view'
import type { Entrant } from '@shared/scenes/scene'
import type { CampaignContext } from '../app/context'
import { findCharacter } from '../characters/library'
import { listEvidence, searchable } from '../evidence/locker'
import { forecast } from '../rules/interrogation/odds'
import { openBoard, type Setup } from '../rules/interrogation/opening'
import { isBlank } from '../rules/interrogation/table'
import { viewForGm } from '../rules/interrogation/views'
import { planStore } from '../scenes/plans'
import { freshRandomState } from '../scenes/scene-store'
import type { Db } from '../storage/tables/tables'

export const interrogationPlans = planStore('interrogation', interrogationPlanSchema, (plan) =>
  searchable([
    plan.subject,
    plan.suspect?.kind === 'copy' ? plan.suspect.entrant.label : '',
    ...plan.excuses.map(({ text }) => text),
    ...Object.values(plan.slips).map(({ reveals }) => reveals),
  ]),
)

/** Null once the character has been removed for good. */
export async function entrantIn(db: Db, seat: Seat | null): Promise<Entrant | null> {
  if (seat?.kind !== 'library') return seat?.entrant ?? null
  const record = await findCharacter(db, seat.characterId)
  if (!record) return null
  const { id, inParty, character } = record
  return {
    characterId: id,
    label: character.name,
    withParty: inParty || character.tier === 'player',
    character,
  }
}

/** Reads a plan's people and evidence from the campaign. Blank excuses and evidence in the bin are left out. */
export async function setupOf(db: Db, plan: InterrogationPlan): Promise<Setup> {
  const seats = await Promise.all(plan.interrogators.map((seat) => entrantIn(db, seat)))
  const excuses = plan.excuses.filter(({ text }) => !isBlank(text))
  const locker = new Map((await listEvidence(db)).map(({ revision, ...piece }) => [piece.id, piece]))
  const pairings = new Map(plan.evidence.map(({ evidenceId, destroys }) => [evidenceId, destroys]))
  return {
    subject: plan.subject,
    suspect: await entrantIn(db, plan.suspect),
    interrogators: seats.filter((entrant) => entrant !== null),
    excuses: excuses.map(({ text }) => text),
    evidence: [...pairings].flatMap(([evidenceId, destroys]) => {
      const piece = locker.get(evidenceId)
      const place = excuses.findIndex(({ id }) => id === destroys)
      return piece ? [{ ...piece, destroys: place < 0 ? null : place }] : []
    }),
    slips: plan.slips,
  }
}

export async function preparedBoard({ db, game }: CampaignContext, planId: string): Promise<PreparedBoard> {
  const { name, plan } = await interrogationPlans.read(db, planId)
  const setup = await setupOf(db, plan)
  const prepared = { ...setup, name }
  try {
    const { state } = openBoard(setup, freshRandomState())
    return {
      ...prepared,
      opening: { ok: true, view: viewForGm(state, game), forecast: forecast(state, game) },
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { ...prepared, opening: { ok: false, failure: error.failure } }
  }
}
