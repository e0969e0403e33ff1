import { renameSync, rmSync } from 'node:fs'
import Sqlite, { type Database } from 'better-sqlite3'
import { Kysely, SqliteDialect } from 'kysely'
import { insertCampaignRow, type NewCampaign } from './campaign-row'
import { migrate } from './migrations/migrate'
import { MIGRATIONS } from './migrations/migrations'
import { keepSearchIndex } from './search-index'
import type { Db, Tables } from './tables/tables'

export const CAMPAIGN_EXTENSION = '.paravent'

/** "PRVT", in the file's header. */
const APPLICATION_ID = 0x50525654

export interface CampaignFile {
  path: string
  sqlite: Database
  db: Db
  close(): Promise<void>
}

function connect(path: string, sqlite: Database): CampaignFile {
  sqlite.pragma('trusted_schema = OFF')
  // The rollback journal keeps a campaign one file, which is safe in a synced folder or on a USB stick.
  sqlite.pragma('journal_mode = DELETE')
  sqlite.pragma('locking_mode = EXCLUSIVE')
  sqlite.pragma('synchronous = FULL')
  sqlite.pragma('fullfsync = ON')
  migrate(sqlite, MIGRATIONS)
  keepSearchIndex(sqlite)
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite }) })
  return { path, sqlite, db, close: () => db.destroy().finally(() => sqlite.close()) }
}

export function openCampaignFile(path: string): Promise<CampaignFile> {
  return Promise.resolve(connect(path, new Sqlite(path, { fileMustExist: true })))
}

/** Builds the file under another name, so that `path` never holds half a campaign. */
export async function createCampaignFile(
  path: string,
  campaign: NewCampaign,
  fill: (file: CampaignFile) => Promise<void>,
): Promise<void> {
  const draft = `${path}.new`
  rmSync(draft, { force: true })
  const sqlite = new Sqlite(draft)
  try {
    sqlite.pragma(`application_id = ${APPLICATION_ID}`)
    const file = connect(draft, sqlite)
    await insertCampaignRow(file.db, campaign)
    await fill(file)
    await file.close()
    renameSync(draft, path)
  } finally {
    sqlite.close()
    rmSync(draft, { force: true })
  }
}

export function copyCampaignFile(file: CampaignFile, path: string): void {
  const draft = `${path}.new`
  rmSync(draft, { force: true })
  file.sqlite.prepare('VACUUM INTO ?').run(draft)
  renameSync(draft, path)
}
