import type { printContract } from '@shared/contract/print'
import type { Handlers } from '../app/context'

export const printHandlers: Handlers<typeof printContract> = {}
