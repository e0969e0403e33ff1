export type GarageTables = object
