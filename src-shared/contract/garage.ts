import { z } from 'zod'
import { vehicleSchema, type VehicleRecord } from '../garage/vehicle'
import { idSchema } from '../text'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })

export const garageContract = {
  'garage.list': procedure('query', z.null()).returns<VehicleRecord[]>(),
  'garage.read': procedure('query', id).returns<VehicleRecord>(),
  'garage.create': procedure('edit', vehicleSchema).returns<{ id: string }>(),
  'garage.update': procedure('typing', id.extend({ revision: z.int(), vehicle: vehicleSchema })).returns<{
    revision: number
  }>(),
}
