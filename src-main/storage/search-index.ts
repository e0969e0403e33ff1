import { wordsOf } from '@shared/binder/search'
import { fold } from '@shared/text'
import type { Database } from 'better-sqlite3'
import { sql } from 'kysely'

/**
 * Keeps the full-text index in step with `records`, through edits and undo alike. The triggers belong to the
 * connection, not the file, so a campaign holds no code. FTS5's own folding misses œ, ß, ł and ø.
 */
export function keepSearchIndex(sqlite: Database): void {
  sqlite.function('fold', { deterministic: true }, (text: unknown) => fold(String(text)))
  const add = 'INSERT INTO search_index (rowid, name, text) VALUES (new.seq, fold(new.name), fold(new.text));'
  const remove = 'DELETE FROM search_index WHERE rowid = old.seq;'
  sqlite.exec(`
    CREATE TEMP TRIGGER index_new_record AFTER INSERT ON records BEGIN ${add} END;
    CREATE TEMP TRIGGER index_deleted_record AFTER DELETE ON records BEGIN ${remove} END;
    CREATE TEMP TRIGGER index_changed_record AFTER UPDATE OF name, text ON records
      WHEN old.name <> new.name OR old.text <> new.text BEGIN ${remove} ${add} END;
  `)
}

/** An FTS5 query for the records that hold a word starting with each word typed; null if no word was. */
export function matchQuery(typed: string): string | null {
  return (
    wordsOf(typed)
      .map((word) => `"${word}"*`)
      .join(' ') || null
  )
}

/** The `seq` of each record that an FTS5 query finds, for `where('seq', 'in', ...)`. */
export function searchIndex(query: string) {
  return sql<number>`(SELECT rowid FROM search_index WHERE search_index MATCH ${query})`
}
