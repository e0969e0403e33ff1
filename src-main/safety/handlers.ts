import type { safetyContract } from '@shared/contract/safety'
import type { Handlers } from '../app/context'

export const safetyHandlers: Handlers<typeof safetyContract> = {}
