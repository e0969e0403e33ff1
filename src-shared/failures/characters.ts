export const CHARACTERS_MESSAGES = {} as const
