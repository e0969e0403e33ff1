import { addFighter } from '../support/add-fighter'
import { expect, expectAccessible, test } from './support/fixtures'

test('an NPC is rerolled, promoted, edited, given a picture, duplicated and binned', async ({
  page,
  paravent,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  const field = (name) => page.getByRole('textbox', { name, exact: true })
  const link = (name) => page.getByRole('link', { name, exact: true })
  await paravent.createCampaign('d6')
  await paravent.open('/characters/generate')

  await page.getByRole('button', { name: /^Generate/ }).click()
  await field('Name').fill('Émile Cœur')
  const mannerism = await field('Mannerism').inputValue()
  await button('Lock: Name').click()
  await page.keyboard.press('r')
  await expect(field('Mannerism')).not.toHaveValue(mannerism)
  await expect(field('Name')).toHaveValue('Émile Cœur')

  // The draws and their locks wait while the GM looks elsewhere, and outlive a crash.
  await link('Characters').click()
  const { path } = await paravent.call('campaign.get')
  await expect.poll(() => paravent.call('characters.draws', { path })).toHaveLength(2)
  await paravent.restart()
  await paravent.open('/characters')
  await page.getByRole('button', { name: 'Generate NPCs' }).click()
  await expect(button('Lock: Name')).toHaveAttribute('aria-pressed', 'true')
  await button('Back to the previous draw').click()
  await expect(field('Mannerism')).toHaveValue(mannerism)

  await page.keyboard.press('a')
  await button('Promote: Secondary').click()
  await expect(page.getByText('Attributes 15D / 15D')).toBeVisible()
  await page.getByRole('button', { name: /^Edit/ }).click()
  await field('Agility').fill('6D')
  await field('Agility').press('Enter')
  await expect(page.getByText('Agility should be from 1D to 4D.')).toBeVisible()
  await expectAccessible(page)

  const choosePicture = async (buffer) => {
    const chooser = page.waitForEvent('filechooser')
    await button('Use a picture').click()
    await (await chooser).setFiles({ name: 'face.png', mimeType: 'image/png', buffer })
  }
  await choosePicture(Buffer.from('Not a picture'))
  await expect(page.getByRole('alert')).toContainText('picture')
  await choosePicture(await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 60 } }))
  const portrait = page.getByRole('main').locator('img').first()
  await expect(portrait).toHaveJSProperty('naturalWidth', 40)

  await button('Duplicate').click()
  await expect(field('Name')).toHaveValue('Émile Cœur (copy)')
  await expect(portrait).toHaveJSProperty('naturalWidth', 40)
  await button('Roll Agility 6D').click()
  await expect(page.getByRole('region', { name: 'Dice tray' }).getByRole('status')).toContainText(/= \d+/)
  await page.keyboard.press('Escape')

  await link('Characters').click()
  await field('Search').fill('coeur copy')
  await expect(link('Émile Cœur')).toBeHidden()
  await link('Émile Cœur (copy)').click()
  await button('Move to the bin').click()
  await expect(field('Search')).toHaveValue('coeur copy')
  await expect(page.getByText('Nobody fits.')).toBeVisible()
  await button('Clear the filters').click()
  await expect(link('Émile Cœur')).toBeVisible()
})

test('Tab stops once in each row of wound boxes, and the arrows go along it', async ({ page, paravent }) => {
  await paravent.createCampaign('d6')
  const id = await addFighter(paravent, 'Léa', {})
  await paravent.open(`/characters/${id}`)
  await page
    .getByRole('button', { name: /^Scratches/ })
    .first()
    .focus()
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key)
  await expect
    .poll(async () => (await paravent.call('characters.get', { id })).character.condition.wounds)
    .toEqual({ scratch: 0, light: 2, serious: 0, mortal: 0 })
})
