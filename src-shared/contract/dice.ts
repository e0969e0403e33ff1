export const diceContract = {}
