import { z } from 'zod'
import { chaseCommandSchema, gambleSchema, stanceSchema } from '../chase/command'
import type { ChaseEntry } from '../chase/log'
import { chasePlanSchema, plannedMoverSchema, type ChasePlan } from '../chase/plan'
import { MAX_METRES, settingSchema, type Hazard, type Setting, type Stretch } from '../chase/route'
import type { ChaseView, GambleOdds, PlanPreview, Turn } from '../chase/view'
import type { VehicleChange } from '../garage/vehicle'
import type { PlanRecord, SceneFrame } from '../scenes/scene'
import { idSchema, nameSchema } from '../text-schemas'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })
const namedPlan = z.object({ name: nameSchema, plan: chasePlanSchema })

export const chaseContract = {
  'chase.readPlan': procedure('query', id).returns<PlanRecord<ChasePlan>>(),
  'chase.savePlan': procedure('typing', namedPlan.extend({ id: idSchema, revision: z.int() })).returns<{
    revision: number
  }>(),
  /** A chase that is ready to start: the party after a generated driver, or the two sides of another scene. */
  'chase.draft': procedure('query', z.object({ fromSceneId: idSchema.nullable() })).returns<ChasePlan>(),
  'chase.preview': procedure('query', chasePlanSchema).returns<PlanPreview>(),
  'chase.generateRoute': procedure(
    'query',
    z.object({ setting: settingSchema, onFoot: z.boolean() }),
  ).returns<Stretch[]>(),

  'chase.hazards': procedure('query', z.null()).returns<{ setting: Setting; hazards: Hazard[] }[]>(),
  /** Starts a chase that was not prepared. */
  'chase.start': procedure('play', namedPlan).returns<{ id: string }>(),

  'chase.scene': procedure('query', id.extend({ logSteps: z.int().min(1).optional() })).returns<
    SceneFrame<ChaseView, ChaseEntry>
  >(),
  'chase.play': procedure('play', id.extend({ command: chaseCommandSchema })).returns(),
  /** Adds a vehicle or runners at `position`; the mover's `gap` is not used. */
  'chase.join': procedure(
    'play',
    id.extend({ mover: plannedMoverSchema, position: z.int().min(-MAX_METRES).max(MAX_METRES) }),
  ).returns(),
  /** The present turn's options, for another stance than the usual one. */
  'chase.turn': procedure('query', id.extend({ stance: stanceSchema })).returns<Turn | null>(),
  'chase.odds': procedure('query', id.extend({ gamble: gambleSchema })).returns<GambleOdds>(),
  'chase.vehicleChanges': procedure('query', id).returns<VehicleChange[]>(),
  'chase.end': procedure('edit', id).returns(),
}
