import { z } from 'zod'
import { characterSchema } from '../characters/character'
import { testedSchema } from '../fight/tested'
import { idSchema } from '../text'

/** A rating that was clicked on a sheet. */
export const rollSubjectSchema = z.object({
  character: characterSchema,
  /** The library character whose points and cyber counters the roll uses; null for a copy or a draft. */
  characterId: idSchema.nullable(),
  rating: z.union([testedSchema, z.object({ kind: z.literal('resources') })]),
})
export type RollSubject = z.infer<typeof rollSubjectSchema>
export type RatingName = RollSubject['rating']
