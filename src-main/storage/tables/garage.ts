import type { Json } from './core'

export interface GarageTables {
  vehicles: {
    id: string
    owner_id: string | null
    /** Without its name and its owner. */
    vehicle: Json
  }
}
