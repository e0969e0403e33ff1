import type { contentContract } from '@shared/contract/content'
import type { Handlers } from '../app/context'

export const contentHandlers: Handlers<typeof contentContract> = {}
