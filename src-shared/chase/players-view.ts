export interface PlayersChase {
  round: number
}
