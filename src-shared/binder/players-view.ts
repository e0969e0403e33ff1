export interface PlayersNote {
  name: string
}
export interface PlayersMap {
  name: string
}
