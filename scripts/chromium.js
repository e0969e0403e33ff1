import { existsSync, readFileSync } from 'node:fs'
import { findOnPath, stop, succeeds } from './programs.js'

/** Undefined where none is installed: Playwright then uses its own download. */
export function findChromium() {
  return process.env.PARAVENT_CHROMIUM || findOnPath('chromium', 'chromium-browser', 'google-chrome')
}

/** Debian only: Ubuntu's package is a stub for a snap. */
function canUseApt() {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  return isDebian && process.getuid() === 0
}

export function ensureChromium(node) {
  if (findChromium()) return
  if (canUseApt()) {
    console.error('Fetching Debian’s Chromium for the browser tests…')
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    succeeds('apt-get', ['update', '-qq'])
    if (succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env })) return
  }
  console.error('Fetching Playwright’s Chromium for the browser tests, unless it is already there…')
  if (!succeeds(node, ['node_modules/@playwright/test/cli.js', 'install', '--only-shell', 'chromium']))
    stop('The browser tests need Chromium. Install it, or set PARAVENT_CHROMIUM to its path.')
}
