import { readFileSync } from 'node:fs'
import { expect, expectAccessible, test } from './support/fixtures'

const BLOCK =
  '## Inès Roche — Receleuse\n*Secondaire*\n- **Agilité 3D** — Esquive 4D+1, Jonglage 4D\n- **Vigueur** 2d6 + 1\nArmes : revolver (4D)\nDoit de l’argent à tout le monde.'
const SHEET = Buffer.from(
  'PNJ du port;;\r\n\r\nNom;Agilit\xe9;Vigueur\r\nChlo\xe9 S\x9cur;2D;3D\r\nG\xf3mez;4D;2D\r\n',
  'latin1',
)
const upload = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
})

test('imports a pasted block, a spreadsheet and notes, then carries the campaign out and back', async ({
  page,
  paravent,
}) => {
  const names = async () => (await paravent.call('characters.list')).map(({ name }) => name).sort()
  const dialog = page.getByRole('dialog')
  const choose = (file) => dialog.locator('input[type=file]').first().setInputFiles(file)
  const start = async (name) => {
    await page.evaluate(() => (location.hash = '/settings/files'))
    await page.getByRole('tabpanel').getByRole('button', { name }).click()
  }
  await paravent.createCampaign()
  await paravent.open('/settings/files')

  await start('Import characters')
  await dialog.getByRole('textbox').fill('Inès\nAgilité 3D\nVigueur 3d8')
  await expect(dialog.getByRole('alert')).toContainText('Line 3: “Vigueur 3d8” is not a rating')
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await dialog.getByRole('textbox').fill(BLOCK)
  const card = dialog.getByRole('article', { name: 'Inès Roche' })
  await expect(card).toContainText('Dodge 4D+1, Jonglage 4D')
  await expect(card).toContainText('Doit de l’argent à tout le monde.')
  await choose(upload('pnj.csv', SHEET))
  await dialog.getByRole('checkbox', { name: 'Import Gómez' }).uncheck()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import 2 characters' }).click()
  await expect(dialog).toBeHidden()
  expect(await names()).toEqual(['Chloé Sœur', 'Inès Roche'])

  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(names).toEqual([])
  await page.keyboard.press('ControlOrMeta+y')
  await expect.poll(names).toHaveLength(2)

  await start('Import notes')
  await choose([
    upload('Quay.md', 'See [[Bar]] and [[Inès Roche]].'),
    upload('Bar.md', '---\ntags: [place]\n---\nSmoke.'),
  ])
  await expect(dialog).toContainText('2 notes · 2 links')
  await dialog.getByRole('button', { name: 'Import 2 notes' }).click()
  await expect(dialog).toBeHidden()

  const downloading = page.waitForEvent('download')
  await start('Export: The whole campaign, JSON')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('Night shift.json')
  await start('Import a campaign')
  await choose(upload('Night shift.json', readFileSync(await download.path())))
  await dialog.getByRole('button', { name: 'Import and open' }).click()
  await expect(dialog).toBeHidden()
  expect((await paravent.call('app.state')).recent).toHaveLength(2)
  expect(await names()).toEqual(['Chloé Sœur', 'Inès Roche'])
  expect(await paravent.call('notes.list')).toHaveLength(2)
})
