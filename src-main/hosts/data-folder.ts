import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The same for every host, so that the desktop app and the browser host list the same campaigns. */
export function defaultDataDir(): string {
  const { PARAVENT_DATA, APPDATA, XDG_DATA_HOME } = process.env
  if (PARAVENT_DATA) return resolve(PARAVENT_DATA)
  switch (process.platform) {
    case 'win32':
      return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Paravent')
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Paravent')
    default:
      return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'paravent')
  }
}
