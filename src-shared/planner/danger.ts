export const DANGER_LEVELS = ['skirmish', 'risky', 'dangerous', 'deadly'] as const
export type DangerLevel = (typeof DANGER_LEVELS)[number]

/** By the chance that at least one player character is put out of the fight. */
export const DANGER_BANDS: Record<DangerLevel, { from: number; under: number }> = {
  skirmish: { from: 0, under: 0.1 },
  risky: { from: 0.1, under: 0.35 },
  dangerous: { from: 0.35, under: 0.65 },
  deadly: { from: 0.65, under: Infinity },
}

/** A deadly fight that the party wins less often than this is a massacre. */
export const LEAST_WINS = 0.25
/** A fight that stalls at least this often has no danger level. */
export const MOST_STALEMATES = 0.25

export type Verdict = DangerLevel | 'massacre' | 'stalemate'
