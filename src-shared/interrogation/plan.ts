import { z } from 'zod'
import { seatSchema } from '../scenes/seat'
import { idSchema, textSchema } from '../text-schemas'
import { slipsSchema } from './stress'

export const MAX_INTERROGATORS = 12
export const MAX_EXCUSES = 30
export const MAX_EVIDENCE = 50

export const interrogationPlanSchema = z.object({
  suspect: seatSchema.nullable().default(null),
  interrogators: z.array(seatSchema).max(MAX_INTERROGATORS).default([]),
  /** What the interrogators want to know. */
  subject: textSchema.default(''),
  excuses: z
    .array(z.object({ id: idSchema, text: textSchema }))
    .max(MAX_EXCUSES)
    .default([]),
  /** `destroys` is the id of an excuse. */
  evidence: z
    .array(z.object({ evidenceId: idSchema, destroys: idSchema.nullable().default(null) }))
    .max(MAX_EVIDENCE)
    .default([]),
  slips: slipsSchema.prefault({}),
})
export type InterrogationPlan = z.infer<typeof interrogationPlanSchema>
