export const PLANNER_MESSAGES = {} as const
