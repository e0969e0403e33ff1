export const charactersContract = {}
