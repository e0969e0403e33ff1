import type { Setting } from '@shared/chase/route'
import type { Scenery } from '@shared/chase/scenery'
import { CITY } from './city'
import { COUNTRYSIDE } from './countryside'
import { DOCKS } from './docks'
import { RING_ROAD } from './ring-road'
import { ROOFTOPS } from './rooftops'

export const SCENERIES: Record<Setting, Scenery> = {
  city: CITY,
  'ring-road': RING_ROAD,
  docks: DOCKS,
  countryside: COUNTRYSIDE,
  rooftops: ROOFTOPS,
}
