import type { PlayersInterrogation } from '@shared/interrogation/players-view'
import { refuse } from '@shared/failures/failure'
import type { SceneFeature } from '../scenes/scene-feature'

export const interrogationScene: SceneFeature<PlayersInterrogation> = {
  createPlan: () => refuse('not-found'),
  startPlan: () => refuse('not-found'),
  leavers: () => refuse('not-found'),
  forPlayers: () => refuse('not-found'),
}
