export const binderContract = {}
