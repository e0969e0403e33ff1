import type { plannerContract } from '@shared/contract/planner'
import type { Handlers } from '../app/context'

export const plannerHandlers: Handlers<typeof plannerContract> = {}
