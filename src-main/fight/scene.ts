import type { PlayersFight } from '@shared/fight/players-view'
import { refuse } from '@shared/failures/failure'
import type { SceneFeature } from '../scenes/scene-feature'

export const fightScene: SceneFeature<PlayersFight> = {
  createPlan: () => refuse('not-found'),
  startPlan: () => refuse('not-found'),
  leavers: () => refuse('not-found'),
  forPlayers: () => refuse('not-found'),
}
