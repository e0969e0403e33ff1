import { z } from 'zod'
import type { Rolled } from '../chase/log'
import { diceAnswerSchema, type DiceRequest } from '../dice/roll'
import { vehicleSchema, type VehicleRecord } from '../garage/vehicle'
import { idSchema } from '../text'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })
/** `index` is that of an entry of the vehicle's damage. */
const repair = id.extend({ index: z.int().min(0), mechanicId: idSchema })

export const garageContract = {
  'garage.list': procedure('query', z.null()).returns<VehicleRecord[]>(),
  'garage.read': procedure('query', id).returns<VehicleRecord>(),
  'garage.create': procedure('edit', vehicleSchema).returns<{ id: string }>(),
  'garage.update': procedure('typing', id.extend({ revision: z.int(), vehicle: vehicleSchema })).returns<{
    revision: number
  }>(),
  'garage.repairOdds': procedure('query', repair).returns<{
    mechanic: string
    chance: number
    request: DiceRequest
  }>(),
  'garage.repair': procedure('edit', repair.extend({ dice: diceAnswerSchema })).returns<{
    repaired: boolean
    difficulty: number
    test: Rolled
  }>(),
}
