export const EXCHANGE_MESSAGES = {} as const
