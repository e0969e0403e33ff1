import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { defaultDataDir } from '../data-folder'
import { DESKTOP_READY } from '../launch-signal'
import { hasDisplay, launchDesktop } from './launch-desktop'

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' }

function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('Open that address in your browser.'))
    .unref()
}

/** The desktop app, or the browser host where that cannot start. */
export async function openCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { data: { type: 'string' } },
  })
  const [file, extra] = positionals
  if (extra !== undefined) throw new Error(`“${extra}” is one argument too many. Try paravent --help.`)
  const options = { dataDir: resolve(values.data ?? defaultDataDir()), campaign: file && resolve(file) }

  const cause = await launchDesktop(options)
  if (cause === null) return console.log(DESKTOP_READY)
  console.error(`The desktop app cannot start: ${cause}. Paravent will run in your browser instead.`)
  const { serve } = await import('./serve')
  const url = await serve(options, 0)
  if (hasDisplay()) openInBrowser(url)
}
