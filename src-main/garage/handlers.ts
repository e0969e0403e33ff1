import type { garageContract } from '@shared/contract/garage'
import type { Handlers } from '../app/context'
import { insertVehicle, listVehicles, readVehicle, updateVehicle } from './garage'

export const garageHandlers: Handlers<typeof garageContract> = {
  'garage.list': (_, { db }) => listVehicles(db),
  'garage.read': ({ id }, { db }) => readVehicle(db, id),
  'garage.create': async (vehicle, { db }) => ({ id: await insertVehicle(db, vehicle) }),
  'garage.update': async ({ id, revision, vehicle }, { db }) => ({
    revision: await updateVehicle(db, id, vehicle, revision),
  }),
}
