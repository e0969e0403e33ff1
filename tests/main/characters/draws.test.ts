import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'

async function drawn() {
  const paravent = await startCampaign()
  const { path } = paravent
  const squad = await paravent.call('characters.generate', { seed: 'dock', tier: 'extra', count: 3 })
  const draws = [squad.map((candidate) => ({ ...candidate, locked: ['name'] }))]
  await paravent.call('characters.saveDraws', { path, draws })
  return { paravent, path, draws }
}

test('draws outlive the app, for their own campaign alone, and stay out of its library and its undo', async () => {
  const { paravent, path, draws } = await drawn()
  expect(await paravent.call('history.state')).toMatchObject({ canUndo: false })
  await paravent.restart()
  expect(await paravent.call('characters.draws', { path })).toEqual(draws)
  expect(await paravent.call('characters.list')).toEqual([])
  const other = await paravent.call('campaigns.create', { name: 'Other', ruleSet: 'd6' })
  expect(await paravent.call('characters.draws', { path: other.path })).toEqual([])
})

test('a damaged file of draws gives none', async () => {
  const { paravent, path } = await drawn()
  const folder = join(paravent.dataDir, 'draws')
  writeFileSync(join(folder, readdirSync(folder)[0]), '[[{"seed"')
  expect(await paravent.call('characters.draws', { path })).toEqual([])
})
