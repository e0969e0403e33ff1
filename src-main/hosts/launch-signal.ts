/** The desktop app prints this at its window's first call, so that the command that launched it knows it works. */
export const DESKTOP_READY = 'Paravent is open.'
