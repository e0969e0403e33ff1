export const MINUTES = { minute: 1, hour: 60, day: 24 * 60, week: 7 * 24 * 60 } as const
export const MOST_MINUTES = 520 * MINUTES.week
