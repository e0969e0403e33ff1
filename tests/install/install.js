// Installs Paravent as a GM would, outside the checkout and on the Node that started npm, from the last commit.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { after, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../scripts/programs.js'

const scratch = mkdtempSync(join(tmpdir(), 'paravent-install-'))
after(() => rmSync(scratch, { recursive: true, force: true }))

const env = {
  ...process.env,
  // Neither the checkout's tools nor its private Node may be found.
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':'),
  XDG_CACHE_HOME: join(scratch, 'cache'),
  // With no display, `paravent` opens the app in the browser host, which a test can call.
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
}
const skip = process.platform !== 'linux' && 'Only on Linux can the app be kept from opening a window'

const run = (program, args, cwd = scratch) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

async function expectToOpen(paravent, dataDir) {
  const app = spawn(paravent, [], {
    cwd: scratch,
    env: { ...env, PARAVENT_DATA: dataDir },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(app, 'exit')
  try {
    const [line] = await Promise.race([once(createInterface(app.stdout), 'line'), exited])
    const [url] = /http:\S+/.exec(line)
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())
    assert.equal((await fetch(new URL(script, url))).status, 200)
    const body = JSON.stringify({ name: 'campaigns.create', input: { name: 'Installed', ruleSet: 'kyros' } })
    assert.equal((await (await fetch(`${url}call`, { method: 'POST', body })).json()).ok, true)
  } finally {
    app.kill()
    await exited
  }
  assert.deepEqual(readdirSync(join(dataDir, 'campaigns')), ['installed.paravent'])
}

async function expectToInstall(name, ...source) {
  const prefix = join(scratch, name)
  run('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...source])
  const installed = join(prefix, 'lib/node_modules/paravent')
  assert.deepEqual(
    readdirSync(installed).filter((entry) => /^(src-|tests|resources)/.test(entry)),
    [],
  )
  assert.ok(readdirSync(join(installed, 'node_modules')).includes('electron'))

  const paravent = join(prefix, 'bin/paravent')
  const npcs = JSON.parse(run(paravent, ['npc', '--tier', 'extra', '--count', '2', '--seed', '7', '--json']))
  assert.deepEqual(
    npcs.map(({ tier }) => tier),
    ['extra', 'extra'],
  )
  await expectToOpen(paravent, join(prefix, 'data'))
}

test('from the file that npm pack makes in a fresh clone', { skip }, async () => {
  const clone = join(scratch, 'clone')
  run('git', ['clone', '--quiet', ROOT, clone])
  const file = run('npm', ['pack', '--silent'], clone).trim()
  const packed = join(scratch, file)
  run('mv', [join(clone, file), packed])
  rmSync(clone, { recursive: true })
  await expectToInstall('packed', packed)
})

test('from a git URL', { skip }, () =>
  expectToInstall('git', '--install-links', '--allow-git=root', `git+${pathToFileURL(ROOT)}`),
)
