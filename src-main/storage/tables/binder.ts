export type BinderTables = object
