export const SESSIONS_TABLES = ``
