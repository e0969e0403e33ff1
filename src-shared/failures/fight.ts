export const FIGHT_MESSAGES = {} as const
