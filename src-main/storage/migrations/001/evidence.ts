export const EVIDENCE_TABLES = `
CREATE TABLE evidence (
  id TEXT NOT NULL PRIMARY KEY REFERENCES records (id) ON DELETE CASCADE,
  description TEXT NOT NULL,
  picture_id TEXT REFERENCES pictures (id),
  found INTEGER NOT NULL
) STRICT;
`
