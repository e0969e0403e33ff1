export interface EvidenceTables {
  evidence: {
    id: string
    /** A `Text`, as JSON. */
    description: string
    picture_id: string | null
    found: number
  }
}
