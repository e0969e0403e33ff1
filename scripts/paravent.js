#!/usr/bin/env node
// The `paravent` command. It and what it imports from this folder must run on Node 20, with nothing installed.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './programs.js'
import { ensureBuild, setUp } from './set-up.js'

const node = setUp()
ensureBuild(node)
const cli = join(ROOT, 'out/main/cli.js')

if (node === process.execPath) {
  await import(pathToFileURL(cli).href)
} else {
  // The channel carries nothing: it closes if this process is killed, and the host then frees its campaign.
  const child = spawn(node, [cli, ...process.argv.slice(2)], { stdio: [0, 1, 2, 'ipc'] })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (status) => process.exit(status ?? 1))
}
