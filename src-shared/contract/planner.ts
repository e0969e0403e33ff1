export const plannerContract = {}
