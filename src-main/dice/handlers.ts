import type { diceContract } from '@shared/contract/dice'
import type { Handlers } from '../app/context'

export const diceHandlers: Handlers<typeof diceContract> = {}
