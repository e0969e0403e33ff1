export type SessionsTables = object
