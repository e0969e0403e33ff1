import type { PlayersMap, PlayersNote } from '@shared/binder/players-view'
import { refuse } from '@shared/failures/failure'
import type { CampaignContext } from '../app/context'

export function noteForPlayers(_context: CampaignContext, _id: string): Promise<PlayersNote> {
  return refuse('not-found')
}

export function mapForPlayers(_context: CampaignContext, _id: string): Promise<PlayersMap> {
  return refuse('not-found')
}
