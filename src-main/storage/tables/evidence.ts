import type { Flag, Json } from './core'

export interface EvidenceTables {
  evidence: {
    id: string
    /** A `Text`. */
    description: Json
    picture_id: string | null
    found: Flag
  }
}
