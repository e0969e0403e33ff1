export interface PlayersInterrogation {
  round: number
}
