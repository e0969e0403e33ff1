import type { interrogationContract } from '@shared/contract/interrogation'
import type { Handlers } from '../app/context'

export const interrogationHandlers: Handlers<typeof interrogationContract> = {}
