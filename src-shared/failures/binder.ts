export const BINDER_MESSAGES = {} as const
