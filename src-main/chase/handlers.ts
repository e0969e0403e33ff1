import type { chaseContract } from '@shared/contract/chase'
import type { Handlers } from '../app/context'

export const chaseHandlers: Handlers<typeof chaseContract> = {}
