import { spawnSync } from 'node:child_process'
import { npcCommand } from '@main/hosts/cli/npc'
import { characterSchema } from '@shared/characters/character'
import { expect, test, vi } from 'vitest'

const paravent = (line) =>
  spawnSync(process.execPath, ['out/main/cli.js', ...line.split(' ')], { encoding: 'utf8' })

function printed(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  npcCommand(line.split(' '))
  const text = log.mock.calls.join('\n')
  log.mockRestore()
  return text
}

test('--json prints whole characters, the same in every process', () => {
  const line = '--tier secondary --count 3 --seed dock --archetype sniper --json'
  const { status, stdout } = paravent(`npc ${line}`)
  const npcs = JSON.parse(stdout)
  expect(status).toBe(0)
  expect(npcs).toMatchObject(new Array(3).fill({ tier: 'secondary', archetype: 'sniper' }))
  expect(npcs.map((npc) => characterSchema.parse(npc))).toEqual(npcs)
  expect(JSON.parse(printed(line))).toEqual(npcs)
})

test('stat blocks speak the rule set and the language', () => {
  expect(printed('--tier extra --seed dock')).toMatch(/^Agility \dD/m)
  expect(printed('--tier extra --seed dock --rules kyros --language fr')).toMatch(/^Adresse \d\b/m)
})

test.each([
  ['--json', '--tier takes extra, secondary, alter-ego or legend.'],
  ['--tier boss', 'not “boss”'],
  ['--tier extra --count 1000000', '--count takes a whole number from 1 to 10000'],
  ['--tier extra --count 0', '--count takes'],
  ['--tier extra --count 2.5', '--count takes'],
  ['--tier extra --seed=', '--seed takes'],
  ['--tier extra --archetype constructor', '--archetype takes patrol-officer, '],
  ['--tier extra --rules d20', '--rules takes kyros or d6'],
  ['--tier extra --language de', '--language takes en or fr'],
])('%s is refused', (line, cause) => {
  expect(() => npcCommand(line.split(' '))).toThrow(cause)
})

test('a refusal leaves standard output empty, even with --json', () => {
  expect(paravent('npc --tier extra --count 1000000 --json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'paravent: --count takes a whole number from 1 to 10000, not “1000000”.\n',
  })
})
