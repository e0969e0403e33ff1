import { z } from 'zod'
import { chasePlanSchema, type ChasePlan } from '../chase/plan'
import type { PlanRecord } from '../scenes/scene'
import { idSchema, nameSchema } from '../text'
import { garageContract } from './garage'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })
const namedPlan = z.object({ name: nameSchema, plan: chasePlanSchema })

export const chaseContract = {
  ...garageContract,
  'chase.readPlan': procedure('query', id).returns<PlanRecord<ChasePlan>>(),
  'chase.savePlan': procedure('typing', namedPlan.extend({ id: idSchema, revision: z.int() })).returns<{
    revision: number
  }>(),
}
