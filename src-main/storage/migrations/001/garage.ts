export const GARAGE_TABLES = `
CREATE TABLE vehicles (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  owner_id TEXT REFERENCES characters (id) ON DELETE SET NULL,
  vehicle TEXT NOT NULL
) STRICT;
CREATE INDEX vehicles_by_owner ON vehicles (owner_id);
`
