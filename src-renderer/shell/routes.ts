import type { RecordKind } from '@shared/records/record'
import type { SceneKind } from '@shared/scenes/scene'

const RECORD_FOLDERS: Record<RecordKind, string> = {
  character: '/characters',
  vehicle: '/garage',
  evidence: '/evidence',
  plan: '/plans',
  scene: '/scenes',
  note: '/binder/notes',
  map: '/binder/maps',
  session: '/sessions',
}

export function routeOf(kind: RecordKind, id: string): string {
  return `${RECORD_FOLDERS[kind]}/${id}`
}

/** A scene with no preparation, perhaps with the participants of another. */
export function newSceneRoute(kind: SceneKind, fromSceneId?: string): string {
  return fromSceneId === undefined ? `/new/${kind}` : `/new/${kind}/${fromSceneId}`
}

export function navigate(route: string): void {
  window.location.hash = route
}
