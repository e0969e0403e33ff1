import { readFileSync, writeFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'

/** Overwrites the second half of a file, as a failing disk or an interrupted copy might. */
export function damage(path: string) {
  const bytes = readFileSync(path)
  writeFileSync(path, bytes.fill(0xa5, bytes.length / 2))
}

/** Runs SQL on a file as another program would. */
export function runSql(path: string, sql: string) {
  const sqlite = new Sqlite(path)
  sqlite.exec(sql)
  sqlite.close()
}
