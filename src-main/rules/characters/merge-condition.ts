import { conditionSchema, WOUND_BOXES, type Condition, type WoundRow } from '@shared/characters/condition'

const KEYS = conditionSchema.keyof().options
const COUNTERS = ['pp', 'fate', 'energySpent', 'psychosis', 'malfunction', 'pvLost'] as const
const ROWS: WoundRow[] = ['scratch', 'light', 'serious', 'mortal']

/**
 * Lays what a scene changed over the library's condition, which may have moved on since the copy was taken:
 * counts change by as much as they did in the scene, and anything else is replaced only if the scene changed it.
 */
export function mergeCondition(stored: Condition, joinedWith: Condition, left: Condition): Condition {
  const merged = { ...stored }
  const take = <Key extends keyof Condition>(key: Key): void => {
    if (JSON.stringify(left[key]) !== JSON.stringify(joinedWith[key])) merged[key] = left[key]
  }
  for (const key of KEYS) take(key)
  for (const key of COUNTERS) merged[key] = Math.max(0, stored[key] + left[key] - joinedWith[key])
  merged.wounds = { ...stored.wounds }
  for (const row of ROWS) {
    const ticked = stored.wounds[row] + left.wounds[row] - joinedWith.wounds[row]
    merged.wounds[row] = Math.min(WOUND_BOXES[row], Math.max(0, ticked))
  }
  return merged
}
