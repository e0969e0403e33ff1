export const STORAGE_MESSAGES = {} as const
