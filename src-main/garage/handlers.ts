import type { garageContract } from '@shared/contract/garage'
import type { Handlers } from '../app/context'
import { insertVehicle, listVehicles, readVehicle, updateVehicle } from './garage'
import { repair, repairOdds } from './repairs'

export const garageHandlers: Handlers<typeof garageContract> = {
  'garage.list': (_, { db }) => listVehicles(db),
  'garage.read': ({ id }, { db }) => readVehicle(db, id),
  'garage.create': async (vehicle, { db }) => ({ id: await insertVehicle(db, vehicle) }),
  'garage.update': async ({ id, revision, vehicle }, { db }) => ({
    revision: await updateVehicle(db, id, vehicle, revision),
  }),
  'garage.repairOdds': (job, context) => repairOdds(context, job),
  'garage.repair': ({ dice, ...job }, context) => repair(context, job, dice),
}
