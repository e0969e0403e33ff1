import { snippetOf, wordsOf, type RecordCard } from '@shared/binder/search'
import { refuse } from '@shared/failures/failure'
import type { RecordKind } from '@shared/records/record'
import { fold } from '@shared/text'
import { sql } from 'kysely'
import { matchQuery, searchIndex } from '../storage/search-index'
import type { Db } from '../storage/tables/tables'
import { keysOf } from './link-targets'

const PREVIEW_LENGTH = 400

async function readCard(db: Db, id: string, words: string[], length?: number): Promise<RecordCard> {
  const { text, ...card } =
    (await db
      .selectFrom('records')
      .leftJoin('notes', 'notes.id', 'records.id')
      .leftJoin('plans', 'plans.id', 'records.id')
      .leftJoin('scenes', 'scenes.id', 'records.id')
      .select(['records.id', 'records.kind', 'name', 'text', 'category'])
      .select(({ fn }) => fn.coalesce('plans.kind', 'scenes.kind').as('sceneKind'))
      .where('records.id', '=', id)
      .executeTakeFirst()) ?? refuse('not-found')
  return { ...card, snippet: snippetOf(text, words, length) }
}

export const previewRecord = (db: Db, id: string) => readCard(db, id, [], PREVIEW_LENGTH)

export interface Search {
  typed: string
  kinds?: RecordKind[]
  limit: number
}

/** Names come first, the shortest being the closest to what was typed; then tags; then texts, the latest first. */
export async function findRecords(db: Db, { typed, kinds, limit }: Search): Promise<RecordCard[]> {
  const records = db
    .selectFrom('records')
    .select('id')
    .where('deleted_at', 'is', null)
    // The unary plus keeps SQLite from walking every record of a kind when the search index has found a few.
    .$if(kinds !== undefined, (query) => query.where(sql`+kind`, 'in', kinds))
    .limit(limit)
  const latest = records.orderBy('updated_at', 'desc').orderBy('seq', 'desc')
  const shortest = records.orderBy(sql`length(name)`).orderBy('name')
  const folded = fold(typed).trim()
  const query = matchQuery(typed)
  const tags = db.selectFrom('tags').select('tag').distinct().as('known')
  const tagged = db
    .selectFrom('tags')
    .select('record_id')
    .where(
      'tag',
      'in',
      db
        .selectFrom(tags)
        .select('tag')
        .where(sql`fold(tag)`, '=', folded.replace(/^#/, '')),
    )
  const searches = query
    ? [
        shortest.where('seq', 'in', searchIndex(`name: (^ ${query})`)),
        shortest.where('seq', 'in', searchIndex(`name: (${query})`)),
        latest.where('id', 'in', tagged),
        latest.where('seq', 'in', searchIndex(query)),
      ]
    : folded
      ? []
      : [latest]

  const ids = new Set<string>()
  for (const search of searches)
    if (ids.size < limit) for (const { id } of await search.execute()) ids.add(id)
  // The index knows only the starts of words, which misses "???" and names written without spaces.
  if (ids.size === 0)
    for (const { id } of await shortest.where(sql`instr(fold(name), ${folded})`, '>', 0).execute())
      ids.add(id)
  return Promise.all([...ids].slice(0, limit).map((id) => readCard(db, id, wordsOf(typed))))
}

export async function backlinksOf(db: Db, id: string): Promise<RecordCard[]> {
  const { name } = await previewRecord(db, id)
  const notes = db
    .selectFrom('note_links')
    .select('note_id as id')
    .where('target', 'in', await keysOf(db, id))
  const maps = db.selectFrom('map_pins').select('map_id as id').where('target_id', '=', id)
  const sources = await db
    .selectFrom('records')
    .select('id')
    .where('id', 'in', notes.union(maps))
    .where('id', '<>', id)
    .where('deleted_at', 'is', null)
    .orderBy('name')
    .execute()
  return Promise.all(sources.map((source) => readCard(db, source.id, wordsOf(name))))
}
