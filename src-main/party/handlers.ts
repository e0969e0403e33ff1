import type { partyContract } from '@shared/contract/party'
import type { Handlers } from '../app/context'

export const partyHandlers: Handlers<typeof partyContract> = {}
