export const ADVANCEMENT_TABLES = ``
