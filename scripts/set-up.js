import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { ensureNode } from './private-node.js'
import { npmInstalls, ROOT, stop, succeeds } from './programs.js'

const MODULES = join(ROOT, 'node_modules')
const BUILD_INPUTS = [
  'src-main',
  'src-renderer',
  'src-shared',
  'resources',
  'scripts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/** An installed Paravent comes built, and without its sources. */
const isCheckout = existsSync(join(ROOT, 'src-main'))

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))

function matchesLockFile() {
  const isForThisSystem = ({ os, cpu, libc }) =>
    os?.includes(process.platform) && cpu?.includes(process.arch) && libc === undefined
  return Object.entries(readJson('package-lock.json').packages).every(([path, locked]) => {
    if (path === '' || (locked.optional && !isForThisSystem(locked))) return true
    const manifest = join(path, 'package.json')
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === locked.version
  })
}

function ensureDependencies(node) {
  // A linked folder is shared with other checkouts, and `npm ci` would empty it.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink()) return
  if (!matchesLockFile()) {
    console.error('Fetching Paravent’s dependencies…')
    if (!npmInstalls(node, ROOT, ['ci', '--include=dev', '--include=optional']))
      stop('The dependencies could not be installed. Check the network, then try again.')
  }
  // So that npx uses the private Node too. `npm ci` deletes the link, so it is made again each time.
  if (node !== process.execPath && process.platform !== 'win32') {
    rmSync(join(MODULES, '.bin/node'), { force: true })
    symlinkSync(node, join(MODULES, '.bin/node'))
  }
}

function lastChange(path) {
  const stats = statSync(path)
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(stats.mtimeMs, ...inside)
}

export function build(node) {
  if (!succeeds(node, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'warn']))
    stop('The build failed.')
}

export function ensureBuild(node) {
  if (!isCheckout) return
  // The renderer is built last.
  const builtAt = statSync(join(ROOT, 'out/renderer/index.html'), { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (BUILD_INPUTS.every((input) => lastChange(join(ROOT, input)) < builtAt)) return
  console.error('Building Paravent…')
  build(node)
}

/** Fetches whatever is missing, and returns the path of the Node to run Paravent with. */
export function setUp() {
  const cache = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache')
  const node = ensureNode(isCheckout ? join(ROOT, '.node') : join(cache, 'paravent', 'node'))
  if (isCheckout) ensureDependencies(node)
  return node
}
