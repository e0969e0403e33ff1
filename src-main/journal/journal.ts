import type { JournalEvent } from '@shared/journal/journal-event'
import type { Db } from '../storage/tables/tables'

/** Notes what just happened, at the story's present date. `recordId` is what the entry links to. */
export async function writeInJournal(db: Db, event: JournalEvent, recordId: string | null): Promise<void> {
  await db
    .insertInto('journal_entries')
    .values({
      written_at: new Date().toISOString(),
      clock: db.selectFrom('campaign').select('clock'),
      record_id: recordId,
      event: JSON.stringify(event),
    })
    .execute()
}
