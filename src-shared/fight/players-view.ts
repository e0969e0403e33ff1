export interface PlayersFight {
  round: number
}
