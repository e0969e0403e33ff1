export const CORE_TABLES = `
CREATE TABLE campaign (
  id TEXT NOT NULL PRIMARY KEY,
  name TEXT NOT NULL,
  rule_set TEXT NOT NULL CHECK (rule_set IN ('kyros', 'd6')),
  house_rules TEXT NOT NULL,
  clock INTEGER NOT NULL,
  shown TEXT
) STRICT;

CREATE TABLE records (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  revision INTEGER NOT NULL,
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  deleted_at TEXT,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX records_by_kind ON records (kind, deleted_at, name, id);

CREATE TABLE tags (
  record_id TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
  tag TEXT NOT NULL,
  PRIMARY KEY (record_id, tag)
) STRICT;
CREATE INDEX tags_by_tag ON tags (tag);

CREATE VIRTUAL TABLE search_index USING fts5 (name, text, content = '', contentless_delete = 1, prefix = '1 2 3');

CREATE TABLE pictures (
  id TEXT NOT NULL PRIMARY KEY,
  media_type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE catalogue_entries (
  list TEXT NOT NULL,
  id TEXT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (list, id)
) STRICT;

CREATE TABLE characters (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  tier TEXT NOT NULL,
  archetype TEXT,
  in_party INTEGER NOT NULL,
  absent INTEGER NOT NULL,
  condition TEXT NOT NULL,
  sheet TEXT NOT NULL
) STRICT;
CREATE INDEX characters_in_party ON characters (in_party);

CREATE TABLE plans (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,
  plan TEXT NOT NULL
) STRICT;

CREATE TABLE scenes (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,
  plan_id TEXT REFERENCES plans (id) ON DELETE SET NULL,
  ended INTEGER NOT NULL,
  cursor INTEGER NOT NULL,
  last_step INTEGER NOT NULL,
  played_at TEXT NOT NULL
) STRICT;

CREATE TABLE scene_steps (
  scene_id TEXT NOT NULL REFERENCES scenes (id) ON DELETE CASCADE,
  step INTEGER NOT NULL,
  version INTEGER NOT NULL,
  command TEXT NOT NULL,
  log TEXT NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (scene_id, step)
) STRICT;

CREATE TABLE scene_sheets (
  scene_id TEXT NOT NULL REFERENCES scenes (id) ON DELETE CASCADE,
  step INTEGER NOT NULL,
  participant_id TEXT NOT NULL,
  sheet TEXT,
  PRIMARY KEY (scene_id, step, participant_id)
) STRICT;

CREATE TABLE journal_entries (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  written_at TEXT NOT NULL,
  clock INTEGER NOT NULL,
  record_id TEXT REFERENCES records (id) ON DELETE SET NULL,
  session_id TEXT REFERENCES game_sessions (id) ON DELETE SET NULL,
  event TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_session ON journal_entries (session_id);
`
