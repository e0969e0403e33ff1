export const ADVANCEMENT_TABLES = `
CREATE TABLE advances (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id TEXT NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  clock INTEGER NOT NULL,
  offer TEXT NOT NULL
) STRICT;
CREATE INDEX advances_by_character ON advances (character_id);
`
