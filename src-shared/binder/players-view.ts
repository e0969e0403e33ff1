import type { Pin } from './map'

export interface PlayersNote {
  name: string
  /** As `playersVersion` gives it. */
  body: string
}

export interface PlayersMap {
  name: string
  pictureId: string
  pins: Pick<Pin, 'x' | 'y' | 'label'>[]
}
