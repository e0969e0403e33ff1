export const chaseContract = {}
