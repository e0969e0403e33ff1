export const fightContract = {}
