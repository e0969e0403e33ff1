import { BackupFolder } from '@main/storage/backup-folder'
import { openCampaignFile } from '@main/storage/campaign-file'
import { formatVersion, migrate } from '@main/storage/migrations/migrate'
import { MIGRATIONS } from '@main/storage/migrations/migrations'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'

const run = (sql) => (sqlite) => sqlite.exec(sql)
const FIRST = run(`
  CREATE TABLE gangs (id INTEGER PRIMARY KEY);
  CREATE TABLE members (gang INTEGER REFERENCES gangs (id) ON DELETE CASCADE);
  INSERT INTO gangs VALUES (1); INSERT INTO members VALUES (1)`)
const count = (sqlite, table) => sqlite.prepare(`SELECT count(*) FROM ${table}`).pluck().get()

test.each([
  ['fails halfway', 'DELETE FROM members; DELETE FROM nowhere', /no such table/],
  ['breaks a foreign key', 'DELETE FROM gangs', /foreign key/],
])('a migration that %s changes nothing', (_, sql, message) => {
  const sqlite = new Sqlite(':memory:')
  expect(() => migrate(sqlite, [FIRST, run(sql)])).toThrow(message)
  expect([formatVersion(sqlite), count(sqlite, 'gangs'), count(sqlite, 'members')]).toEqual([1, 1, 1])
})

test('rebuilding a table keeps its children', () => {
  const sqlite = new Sqlite(':memory:')
  const rebuild = run(`
    CREATE TABLE new_gangs (id INTEGER PRIMARY KEY, turf TEXT);
    INSERT INTO new_gangs (id) SELECT id FROM gangs;
    DROP TABLE gangs; ALTER TABLE new_gangs RENAME TO gangs`)
  migrate(sqlite, [FIRST, rebuild])
  expect([formatVersion(sqlite), count(sqlite, 'members')]).toEqual([2, 1])
})

test('an older file is backed up as it was before it is migrated, and is not migrated without that', async () => {
  const { path, dataDir, call } = await startCampaign()
  await call('campaigns.close')
  const next = [...MIGRATIONS, run('CREATE TABLE omens (id TEXT PRIMARY KEY) STRICT')]
  const folder = new BackupFolder(dataDir, path)

  const noRoom = () => {
    throw Object.assign(new Error('no space left'), { code: 'ENOSPC' })
  }
  await expect(openCampaignFile(path, noRoom, next)).rejects.toMatchObject({ failure: { code: 'disk-full' } })

  const file = await openCampaignFile(path, (older) => folder.add(older, 'migration'), next)
  expect(formatVersion(file.sqlite)).toBe(next.length)
  await file.close()
  const [latest] = folder.list()
  const backup = new Sqlite(folder.pathOf(latest))
  expect([latest.reason, formatVersion(backup)]).toEqual(['migration', MIGRATIONS.length])
  backup.close()
})
