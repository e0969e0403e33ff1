export type AdvancementTables = object
