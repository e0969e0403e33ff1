import { z } from 'zod'
import { characterSchema } from '../characters/character'
import { evidenceSchema } from '../evidence/evidence'
import { interrogationCommandSchema } from '../interrogation/command'
import { interrogationPlanSchema, type InterrogationPlan } from '../interrogation/plan'
import type { Improvisation, InterrogationFrame, PreparedBoard } from '../interrogation/view'
import type { PlanRecord } from '../scenes/scene'
import type { Seat } from '../scenes/seat'
import { idSchema, nameSchema, textSchema } from '../text-schemas'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })
const revised = id.extend({ revision: z.int() })
const namedPlan = z.object({ name: nameSchema, plan: interrogationPlanSchema })

export const interrogationContract = {
  'interrogation.createPlan': procedure('edit', namedPlan).returns<{ id: string }>(),
  'interrogation.plan': procedure('query', id).returns<PlanRecord<InterrogationPlan>>(),
  'interrogation.savePlan': procedure('typing', revised.extend(namedPlan.shape)).returns<{
    revision: number
  }>(),
  /** Takes the id of a plan. */
  'interrogation.board': procedure('query', id).returns<PreparedBoard>(),
  /** The party's members who are there and fit to ask questions. */
  'interrogation.party': procedure('query', z.null()).returns<Seat[]>(),

  'interrogation.improvise': procedure(
    'query',
    z.object({ suspect: characterSchema, avoid: z.array(textSchema).max(200).default([]) }),
  ).returns<Improvisation>(),

  /** Starts with no plan: the excuses are improvised, and the players bring the evidence they have found. */
  'interrogation.startNow': procedure(
    'play',
    interrogationPlanSchema.pick({ suspect: true, interrogators: true }).extend({ name: nameSchema }),
  ).returns<{ id: string }>(),
  'interrogation.frame': procedure('query', id).returns<InterrogationFrame>(),
  'interrogation.play': procedure('play', id.extend({ command: interrogationCommandSchema })).returns(),
  /** Lays a new piece on the table. It joins the campaign's evidence when the scene ends. */
  'interrogation.inventEvidence': procedure('play', id.extend({ evidence: evidenceSchema })).returns(),
  /** `keepSuspect` adds a suspect who is in no library to the campaign's. */
  'interrogation.end': procedure('edit', id.extend({ keepSuspect: z.boolean().default(false) })).returns(),
  /** Opens a new scene from where a failed one ended. */
  'interrogation.followUp': procedure('play', id.extend({ carryOver: z.boolean() })).returns<{
    id: string
  }>(),
}
