import { z } from 'zod'
import { shownSchema, type PlayersScreen, type Shown } from '../players/screen'
import { sceneKindSchema, type PlanSummary, type SceneSummary } from '../scenes/scene'
import type { ConditionChange, Leaver } from '../scenes/write-back'
import { idSchema, nameSchema } from '../text-schemas'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })

export const scenesContract = {
  'plans.list': procedure('query', z.null()).returns<PlanSummary[]>(),
  'plans.summary': procedure('query', id).returns<PlanSummary>(),
  'plans.create': procedure('edit', z.object({ kind: sceneKindSchema, name: nameSchema })).returns<{
    id: string
  }>(),
  'plans.duplicate': procedure('edit', id.extend({ name: nameSchema })).returns<{ id: string }>(),
  /** Returns the id of the new scene. */
  'plans.start': procedure('play', id).returns<{ id: string }>(),
  'scenes.list': procedure('query', z.object({ ended: z.boolean() })).returns<SceneSummary[]>(),
  'scenes.summary': procedure('query', id).returns<SceneSummary>(),
  'scenes.undo': procedure('play', id).returns(),
  'scenes.redo': procedure('play', id).returns(),
  'scenes.leavers': procedure('query', id).returns<Leaver[]>(),
  'scenes.writeBack': procedure('query', id).returns<ConditionChange[]>(),
  'players.show': procedure('play', shownSchema.nullable()).returns(),
  'players.shown': procedure('query', z.null()).returns<Shown | null>(),
  'players.screen': procedure('players', z.null()).returns<PlayersScreen | null>(),
}
