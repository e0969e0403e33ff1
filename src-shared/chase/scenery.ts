import type { Bilingual } from '../text'
import type { Hazard, Terrain } from './route'

/** What a route is generated from. */
export interface Scenery {
  onFoot: boolean
  /** The shortest and the longest stretch for a vehicle, in metres. */
  lengths: readonly [number, number]
  /** Each terrain's share of the route in percent, with the places that have it. */
  terrains: readonly { terrain: Terrain; share: number; places: readonly Bilingual[] }[]
  hazards: readonly Hazard[]
}
