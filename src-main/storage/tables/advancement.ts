import type { Generated } from 'kysely'
import type { Json } from './core'

export interface AdvancementTables {
  advances: { seq: Generated<number>; character_id: string; clock: number; offer: Json }
}
