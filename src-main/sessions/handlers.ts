import type { sessionsContract } from '@shared/contract/sessions'
import type { Handlers } from '../app/context'

export const sessionsHandlers: Handlers<typeof sessionsContract> = {}
