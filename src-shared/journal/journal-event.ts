import { z } from 'zod'
import { conditionSchema } from '../characters/condition'
import { sceneKindSchema } from '../scenes/scene'
import { textSchema } from '../text'

/** What the journal notes by itself. Names are kept as they were, whatever becomes of the records. */
export const journalEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('scene-ended'), kind: sceneKindSchema, name: z.string(), outcome: textSchema }),
  z.object({ type: z.literal('wounded'), name: z.string(), condition: conditionSchema }),
  z.object({ type: z.literal('died'), name: z.string() }),
  z.object({ type: z.literal('confession'), name: z.string(), text: textSchema }),
  z.object({ type: z.literal('evidence-found'), name: z.string() }),
])
export type JournalEvent = z.infer<typeof journalEventSchema>
