import type { PlayersChase } from '@shared/chase/players-view'
import { refuse } from '@shared/failures/failure'
import type { SceneFeature } from '../scenes/scene-feature'

export const chaseScene: SceneFeature<PlayersChase> = {
  createPlan: () => refuse('not-found'),
  startPlan: () => refuse('not-found'),
  leavers: () => refuse('not-found'),
  forPlayers: () => refuse('not-found'),
}
