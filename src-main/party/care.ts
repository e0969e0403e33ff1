import { isDeepStrictEqual } from 'node:util'
import { refuse } from '@shared/failures/failure'
import type { CareOffer, CareOutcome, Treatment, Visit } from '@shared/party/care'
import type { CampaignContext } from '../app/context'
import { readCharacter } from '../characters/library'
import { afterCare, testFor, treatmentsFor } from '../rules/recovery/care'
import { readCampaignRow } from '../storage/campaign-row'
import { attemptOf, noteAttempt } from './attempts'
import { storeRecovery } from './store-recovery'

export async function careOffers(
  { db, game }: CampaignContext,
  { patientId, healerId }: Visit,
): Promise<CareOffer[]> {
  const { character: patient } = await readCharacter(db, patientId)
  const healer = healerId === null ? null : await readCharacter(db, healerId)
  const { clock } = await readCampaignRow(db)
  const made = await db
    .selectFrom('care_attempts')
    .select('attempt')
    .where('patient_id', '=', patientId)
    .where('healer_id', '=', healerId)
    .execute()
  return treatmentsFor(patient, game).map((treatment) => ({
    treatment,
    test: testFor(treatment, patient, healer, game),
    tried: made.some(({ attempt }) => attempt === attemptOf(treatment, clock)),
  }))
}

export async function giveCare(
  context: CampaignContext,
  visit: Visit,
  treatment: Treatment,
  outcome: CareOutcome,
  sequel: string,
): Promise<void> {
  const { db } = context
  const { patientId, healerId } = visit
  const { character: patient } = await readCharacter(db, patientId)
  const offer =
    (await careOffers(context, visit)).find((each) => isDeepStrictEqual(each.treatment, treatment)) ??
    refuse('nothing-to-treat', { name: patient.name })
  if (offer.tried) refuse('care-tried', { name: patient.name })
  if (healerId !== null) await noteAttempt(db, patientId, healerId, treatment)
  await storeRecovery(db, patientId, afterCare(treatment, patient, outcome, sequel))
}
