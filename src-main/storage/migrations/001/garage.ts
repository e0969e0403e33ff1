export const GARAGE_TABLES = ``
