export const safetyContract = {}
