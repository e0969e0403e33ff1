import { z } from 'zod'
import { idSchema } from '../text-schemas'

export const MAX_FIGHTERS = 500

export const SIDES = ['party', 'foes', 'third', 'fourth'] as const
export const sideSchema = z.enum(SIDES)
export type Side = z.infer<typeof sideSchema>

export const LIGHTS = ['day', 'dim', 'moonlight', 'darkness'] as const
export const SMOKES = ['none', 'light', 'thick', 'very-thick'] as const

export const visibilitySchema = z.object({ light: z.enum(LIGHTS), smoke: z.enum(SMOKES) })
export type Visibility = z.infer<typeof visibilitySchema>

/** How much of a fighter is hidden, in percent. */
export const COVERS = [0, 25, 50, 75] as const
export const coverShareSchema = z.literal(COVERS)

export const MAX_POSITION = 9999
/** Metres along the line. */
export const positionSchema = z.int().min(-MAX_POSITION).max(MAX_POSITION)

/** Where and how someone enters a fight. */
export const postSchema = z.object({
  side: sideSchema.default('foes'),
  position: positionSchema.default(0),
  cover: coverShareSchema.default(0),
  /** What the cover is made of, in the catalogue; null if no shot goes through it. */
  coverId: idSchema.nullable().default(null),
  hidden: z.boolean().default(false),
})
export type Post = z.infer<typeof postSchema>

export const RANGE_BANDS = ['point-blank', 'short', 'medium', 'long'] as const
export type RangeBand = (typeof RANGE_BANDS)[number]
