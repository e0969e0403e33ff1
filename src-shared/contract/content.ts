export const contentContract = {}
