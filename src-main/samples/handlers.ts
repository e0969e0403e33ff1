import type { samplesContract } from '@shared/contract/samples'
import type { Handlers } from '../app/context'

export const samplesHandlers: Handlers<typeof samplesContract> = {}
