export interface GarageTables {
  vehicles: {
    id: string
    owner_id: string | null
    /** The vehicle as JSON, without its name and its owner. */
    vehicle: string
  }
}
