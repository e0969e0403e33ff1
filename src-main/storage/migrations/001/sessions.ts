export const SESSIONS_TABLES = `
CREATE TABLE game_sessions (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  status TEXT NOT NULL CHECK (status IN ('planned', 'playing', 'played')),
  notes TEXT NOT NULL
) STRICT;

CREATE TABLE session_items (
  session_id TEXT NOT NULL REFERENCES game_sessions (id) ON DELETE CASCADE,
  record_id TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  done INTEGER NOT NULL,
  PRIMARY KEY (session_id, record_id)
) STRICT;
CREATE INDEX session_items_by_record ON session_items (record_id);

CREATE TABLE care_attempts (
  patient_id TEXT NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  healer_id TEXT NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
  attempt TEXT NOT NULL,
  PRIMARY KEY (patient_id, healer_id, attempt)
) STRICT;
`
