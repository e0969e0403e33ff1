export const partyContract = {}
