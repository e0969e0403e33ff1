export const BINDER_TABLES = ``
