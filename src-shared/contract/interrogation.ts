export const interrogationContract = {}
