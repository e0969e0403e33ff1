import type { charactersContract } from '@shared/contract/characters'
import type { Handlers } from '../app/context'

export const charactersHandlers: Handlers<typeof charactersContract> = {}
