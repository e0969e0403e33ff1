import type { chaseContract } from '@shared/contract/chase'
import type { Handlers } from '../app/context'
import { garageHandlers } from '../garage/handlers'
import { chasePlans } from './plans'

export const chaseHandlers: Handlers<typeof chaseContract> = {
  ...garageHandlers,
  'chase.readPlan': ({ id }, { db }) => chasePlans.read(db, id),
  'chase.savePlan': async (record, { db }) => ({ revision: await chasePlans.update(db, record) }),
}
