import { z } from 'zod'
import { characterSchema, sheetSchema, type Sheet } from '../characters/character'
import { woundsSchema, woundStageSchema } from '../characters/condition'
import { idSchema, nameSchema } from '../text-schemas'
import { SCENE_KINDS } from './kinds'

export const sceneKindSchema = z.enum(SCENE_KINDS)
export type SceneKind = z.infer<typeof sceneKindSchema>

/**
 * Every scene's state has a `cast`: its participants' sheets, by participant id. A sheet is stored only when
 * it joins or is replaced by another object, so whatever changes often (wounds, points) belongs beside it.
 */
export const castSchema = z.record(idSchema, sheetSchema)
export type Cast = Record<string, Sheet>

/** The rounds fired from each weapon since it was loaded. */
export const firedSchema = z.array(z.object({ weapon: idSchema, rounds: z.int().min(0).max(9999) })).max(200)
export type Fired = z.infer<typeof firedSchema>

/** The knock-out track: wounds in D6 and PV in KYROS that are counted apart, and the blows that dealt them. */
export const stunSchema = z.object({ wounds: woundsSchema, pv: z.int(), blows: z.int() })

/** Care that a healer may not try again: on a stage in KYROS, today in D6. */
export const careTriedSchema = z.array(
  z.object({
    /** Their id in the library, or in the fight for a nameless copy. */
    healerId: idSchema,
    stage: woundStageSchema.nullable(),
  }),
)
export type CareTried = z.infer<typeof careTriedSchema>

/** A copy of someone, as they are, entering a scene from the library, the generator or another scene. */
export const entrantSchema = z.object({
  /** The library character that the scene's end writes back to; null for a nameless copy. */
  characterId: idSchema.nullable(),
  label: nameSchema,
  /** Whether they stand with the player characters. */
  withParty: z.boolean(),
  character: characterSchema,
  careTried: careTriedSchema.optional(),
  // What they bring from another scene.
  fired: firedSchema.optional(),
  stun: stunSchema.nullish(),
  unconscious: z.boolean().optional(),
})
export type Entrant = z.infer<typeof entrantSchema>

export interface SceneSummary {
  id: string
  kind: SceneKind
  name: string
  planId: string | null
  ended: boolean
  updatedAt: string
}

/** What the GM's screen gets of any scene, around the part that is the kind's own. */
export interface SceneFrame<View, Entry> extends SceneSummary {
  view: View
  /** The latest steps up to the cursor, oldest first. */
  log: { step: number; entries: Entry[] }[]
  /** The cursor: 0 is the scene's opening. */
  step: number
  canRedo: boolean
}

export interface PlanSummary {
  id: string
  kind: SceneKind
  name: string
  updatedAt: string
}

/** A prepared scene. Starting it copies it, so it can be played again. */
export interface PlanRecord<Plan> {
  id: string
  revision: number
  name: string
  plan: Plan
}
