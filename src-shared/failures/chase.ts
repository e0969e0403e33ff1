export const CHASE_MESSAGES = {} as const
