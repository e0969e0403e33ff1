import type { binderContract } from '@shared/contract/binder'
import type { Handlers } from '../app/context'

export const binderHandlers: Handlers<typeof binderContract> = {}
