export const INTERROGATION_MESSAGES = {} as const
