import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const suffix = process.platform === 'win32' ? '.exe' : ''
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync)
}

/** Runs a step of the set-up. All that it prints goes to standard error, to keep a command's own output clean. */
export function succeeds(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/** npm's own script, so that a chosen Node can run it, on Windows too. */
function findNpm() {
  const beside = dirname(process.execPath)
  const candidates = [
    process.env.npm_execpath,
    join(beside, 'node_modules/npm/bin/npm-cli.js'),
    join(beside, '../lib/node_modules/npm/bin/npm-cli.js'),
  ]
  return candidates.find((path) => path?.endsWith('npm-cli.js') && existsSync(path)) ?? findOnPath('npm')
}

/** Installs into `folder`, whatever the flags of the npm command that this may be running under. */
export function npmInstalls(node, folder, args) {
  const always = [
    '--ignore-scripts',
    '--global=false',
    '--dry-run=false',
    '--json=false',
    '--no-audit',
    '--no-fund',
  ]
  return succeeds(node, [findNpm(), ...args, '--prefix', folder, '--loglevel=error', ...always], {
    cwd: folder,
  })
}

/** A set-up that fails says so in one line, without a stack. */
export function stop(message) {
  console.error(`paravent: ${message}`)
  process.exit(1)
}
