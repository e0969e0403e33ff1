import type { exchangeContract } from '@shared/contract/exchange'
import type { Handlers } from '../app/context'

export const exchangeHandlers: Handlers<typeof exchangeContract> = {}
