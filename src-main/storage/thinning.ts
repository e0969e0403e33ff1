import type { Backup, BackupReason } from '@shared/contract/safety'

const HOUR = 3_600_000
const DAY = 24 * HOUR

const ALWAYS_KEPT = 8

const SPACING_BY_AGE = [
  { upTo: DAY, onePer: HOUR },
  { upTo: 14 * DAY, onePer: DAY },
  { upTo: 90 * DAY, onePer: 7 * DAY },
  { upTo: Infinity, onePer: 30 * DAY },
]

/** The GM may look for one of these by name, so none is thinned out for two weeks. */
const LANDMARKS: BackupReason[] = ['manual', 'migration', 'import', 'restore']
const LANDMARK_LIFE = 14 * DAY

/** Of backups listed latest first, those that a later one from the same stretch of time stands in for. */
export function outdatedBackups(backups: Backup[], now: number): Backup[] {
  const covered = new Set<string>()
  return backups.filter(({ madeAt, reason }, rank) => {
    const time = Date.parse(madeAt)
    const { onePer = HOUR } = SPACING_BY_AGE.find(({ upTo }) => now - time < upTo) ?? {}
    const stretch = `${onePer} ${Math.floor(time / onePer)}`
    const isCovered = covered.has(stretch)
    covered.add(stretch)
    const isLandmark = LANDMARKS.includes(reason) && now - time < LANDMARK_LIFE
    return isCovered && rank >= ALWAYS_KEPT && !isLandmark
  })
}
