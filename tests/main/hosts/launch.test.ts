import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { launchDesktop } from '@main/hosts/cli/launch-desktop'
import { DESKTOP_READY } from '@main/hosts/launch-signal'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../../support/app'

function writeScript(folder, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 })
}

/** Puts a shell script where Electron's package looks for its binary, so that nothing is downloaded. */
function pretendElectron(body) {
  const folder = scratchFolder()
  writeScript(folder, 'electron', body)
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder)
  vi.stubEnv('DISPLAY', ':99')
  onTestFinished(() => void vi.unstubAllEnvs())
  return folder
}

describe.skipIf(process.platform !== 'linux')(
  'opening the app (Linux only: shell scripts play Electron)',
  () => {
    test('launches Electron on the package, with the campaign and the data folder', async () => {
      const folder = pretendElectron(
        `echo "$2 $PARAVENT_DATA [$ELECTRON_RUN_AS_NODE]" > "$(dirname "$0")/seen"; echo '${DESKTOP_READY}'; exit 1`,
      )
      vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
      expect(await launchDesktop({ dataDir: '/data', campaign: '/a.paravent' })).toBeNull()
      expect(readFileSync(join(folder, 'seen'), 'utf8')).toBe('/a.paravent /data []\n')
    })

    test.each([
      ['hands over to an open Paravent', 'exit 0', null],
      [
        'lacks its sandbox',
        'echo "FATAL: The SUID sandbox helper binary" >&2; exit 5',
        'this system does not allow Electron’s sandbox',
      ],
      ['crashes', 'echo "libnss3.so: not found" >&2; exit 127', 'Electron stopped (libnss3.so: not found)'],
    ])('says what happened when Electron %s', async (_, body, cause) => {
      pretendElectron(body)
      expect(await launchDesktop({ dataDir: '/data' })).toBe(cause)
    })

    test('gives up on a window that never calls, and where there is no display', async () => {
      pretendElectron('exec sleep 60')
      expect(await launchDesktop({ dataDir: '/data' }, 0.1)).toContain('did not answer')
      vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '')
      expect(await launchDesktop({ dataDir: '/data' })).toBe('there is no display')
    })

    test('falls back on the browser host when Electron cannot be had, and opens the browser', async () => {
      const folder = scratchFolder()
      for (const built of ['main', 'renderer'])
        cpSync(join('out', built), join(folder, 'out', built), { recursive: true })
      writeFileSync(join(folder, 'package.json'), '{"type":"module"}')
      mkdirSync(join(folder, 'node_modules/electron'), { recursive: true })
      writeFileSync(join(folder, 'node_modules/electron/index.js'), `throw new Error('The download failed')`)
      symlinkSync(resolve('node_modules/better-sqlite3'), join(folder, 'node_modules/better-sqlite3'))
      writeScript(folder, 'xdg-open', `echo "$1" > ${folder}/opened`)

      const env = { ...process.env, DISPLAY: ':99', PATH: folder }
      const child = spawn(process.execPath, [join(folder, 'out/main/cli.js'), '--data', scratchFolder()], {
        env,
      })
      onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))))
      let errors = ''
      child.stderr.on('data', (text) => (errors += text))
      const [line] = await once(createInterface(child.stdout), 'line')
      const [url] = /http:\S+/.exec(line)
      expect((await fetch(url)).status).toBe(200)
      expect(errors).toContain('cannot start: Electron could not be downloaded.')
      const opened = join(folder, 'opened')
      await expect
        .poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), { timeout: 20_000 })
        .toBe(`${url}\n`)
    })
  },
)
