import type { fightContract } from '@shared/contract/fight'
import type { Handlers } from '../app/context'

export const fightHandlers: Handlers<typeof fightContract> = {}
