import { execFile, spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { AppOptions } from '../../app/app'
import { DESKTOP_READY } from '../launch-signal'

const PACKAGE_FOLDER = join(import.meta.dirname, '../..')
const DOWNLOAD_MILLISECONDS = 5 * 60_000
const FIRST_CALL_SECONDS = 45

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Electron's package downloads its binary when first required, and may hang: so in a process of its own. */
function findElectron(): Promise<string | null> {
  return new Promise((resolve) => {
    const options = { cwd: PACKAGE_FOLDER, timeout: DOWNLOAD_MILLISECONDS }
    const child = execFile(process.execPath, ['-p', `require('electron')`], options, (error, printed) =>
      resolve(error ? null : (printed.trim().split('\n').at(-1) ?? null)),
    )
    child.stdout?.once('data', (text) => {
      if (String(text).startsWith('Downloading'))
        console.error('Fetching Electron, for the first start only…')
    })
  })
}

function causeIn(errors: string): string {
  if (/SUID sandbox|No usable sandbox/.test(errors)) return 'this system does not allow Electron’s sandbox'
  if (/as root without --no-sandbox/.test(errors)) return 'Electron does not run as root'
  const lastLine = errors.trim().split('\n').at(-1)?.slice(0, 200)
  return lastLine ? `Electron stopped (${lastLine})` : 'Electron stopped'
}

/** Resolves with null once the desktop app works, or else with the reason why it does not. */
export async function launchDesktop(
  { dataDir, campaign }: AppOptions,
  patienceSeconds = FIRST_CALL_SECONDS,
): Promise<string | null> {
  if (!hasDisplay()) return 'there is no display'
  const electron = await findElectron()
  if (!electron) return 'Electron could not be downloaded'

  const child = spawn(electron, [PACKAGE_FOLDER, ...(campaign ? [campaign] : [])], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PARAVENT_DATA: dataDir },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let errors = ''
  child.stderr.on('data', (text) => (errors = (errors + String(text)).slice(-10_000)))

  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      // Only once it is gone does it let go of the campaign.
      child.once('exit', () => resolve(`its window did not answer within ${patienceSeconds} seconds`))
      child.kill('SIGKILL')
    }, patienceSeconds * 1000)
    const settle = (cause: string | null) => {
      clearTimeout(timer)
      resolve(cause)
    }
    createInterface(child.stdout).on('line', (line) => {
      if (line === DESKTOP_READY) settle(null)
    })
    child.on('error', (error) => settle(`Electron could not be run (${error.message})`))
    // A clean exit means that a Paravent already open has taken over, or that the GM closed the window.
    child.on('close', (status) => settle(status === 0 ? null : causeIn(errors)))
  })
}
