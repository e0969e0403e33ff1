import type { Treatment } from '@shared/party/care'
import { MINUTES } from '@shared/party/time'
import { sql } from 'kysely'
import { readCampaignRow } from '../storage/campaign-row'
import type { Db } from '../storage/tables/tables'

/** What a healer may try only once on a patient: a day in D6, a stage in KYROS. */
export function attemptOf(treatment: Treatment, clock: number): string | null {
  if (treatment.kind === 'first-aid') return treatment.stage
  return treatment.kind === 'medicine' ? `day ${Math.floor(clock / MINUTES.day)}` : null
}

export async function noteAttempt(
  db: Db,
  patientId: string,
  healerId: string,
  treatment: Treatment,
): Promise<void> {
  const attempt = attemptOf(treatment, (await readCampaignRow(db)).clock)
  if (attempt === null) return
  await db
    .insertInto('care_attempts')
    .values({ patient_id: patientId, healer_id: healerId, attempt })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

/** Call before storing new PV: once some have come back, the next wound is a new one, and first aid may be tried on it. */
export async function forgetHealedAttempts(db: Db, patientId: string, pvLost: number): Promise<void> {
  const healed = db
    .selectFrom('characters')
    .select('id')
    .where('id', '=', patientId)
    .where(sql`condition ->> 'pvLost'`, '>', pvLost)
  await db.deleteFrom('care_attempts').where('patient_id', 'in', healed).execute()
}
