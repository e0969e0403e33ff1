import type { z } from 'zod'
import { entrySchema } from './entry'

export const archetypeSchema = entrySchema
export type Archetype = z.infer<typeof archetypeSchema>
