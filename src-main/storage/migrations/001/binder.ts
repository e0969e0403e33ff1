export const BINDER_TABLES = `
CREATE TABLE notes (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  category TEXT NOT NULL,
  folder TEXT NOT NULL,
  aliases TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;

CREATE TABLE note_links (
  note_id TEXT NOT NULL REFERENCES notes (id) ON DELETE CASCADE,
  target TEXT NOT NULL,
  PRIMARY KEY (note_id, target)
) STRICT;
CREATE INDEX note_links_by_target ON note_links (target);

CREATE TABLE maps (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  picture_id TEXT NOT NULL REFERENCES pictures (id)
) STRICT;

CREATE TABLE map_pins (
  map_id TEXT NOT NULL REFERENCES maps (id) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  label TEXT NOT NULL,
  target_id TEXT REFERENCES records (id) ON DELETE SET NULL,
  revealed INTEGER NOT NULL,
  PRIMARY KEY (map_id, position)
) STRICT;
CREATE INDEX map_pins_by_target ON map_pins (target_id);

CREATE TABLE relations (
  id TEXT NOT NULL PRIMARY KEY,
  from_id TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
  to_id TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
  label TEXT NOT NULL,
  mutual INTEGER NOT NULL
) STRICT;
CREATE INDEX relations_by_from ON relations (from_id);
CREATE INDEX relations_by_to ON relations (to_id);
`
