export const EVIDENCE_TABLES = ``
