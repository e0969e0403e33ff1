import type { WoundStage } from '@shared/characters/condition'
import type { Fighter } from './fight'

/** A named healer is known by their id in the library, so that tries count from one scene to the next. */
function healerIdOf({ characterId, id }: Fighter): string {
  return characterId ?? id
}

/** `stage` is null for D6 Medicine. */
export function hasTried(healer: Fighter, patient: Fighter, stage: WoundStage | null): boolean {
  return patient.careTried.some((tried) => tried.healerId === healerIdOf(healer) && tried.stage === stage)
}

export function countTry(healer: Fighter, patient: Fighter, stage: WoundStage | null): void {
  patient.careTried = [...patient.careTried, { healerId: healerIdOf(healer), stage }]
}
