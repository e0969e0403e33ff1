import { z } from 'zod'
import { attributeIdSchema } from '../characters/attributes'
import { characterSchema } from '../characters/character'
import { idSchema } from '../text'

export const ratingNameSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('attribute'), attribute: attributeIdSchema }),
  z.object({
    kind: z.literal('skill'),
    skill: idSchema,
    /** Swapped in for the skill's usual one. */
    attribute: attributeIdSchema.optional(),
    speciality: z.string().optional(),
  }),
  z.object({ kind: z.literal('resources') }),
])
export type RatingName = z.infer<typeof ratingNameSchema>

/** A rating that was clicked on a sheet. */
export const rollSubjectSchema = z.object({
  character: characterSchema,
  /** The library character whose points and cyber counters the roll uses; null for a copy or a draft. */
  characterId: idSchema.nullable(),
  rating: ratingNameSchema,
})
export type RollSubject = z.infer<typeof rollSubjectSchema>
