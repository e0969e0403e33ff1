export const samplesContract = {}
