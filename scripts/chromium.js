import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const suffix = process.platform === 'win32' ? '.exe' : ''
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync)
}

/** Undefined where none is installed: Playwright then uses its own download. */
export function findChromium() {
  return process.env.PARAVENT_CHROMIUM || findOnPath('chromium', 'chromium-browser', 'google-chrome')
}
