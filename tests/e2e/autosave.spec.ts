import { expect, test } from './support/fixtures'

test('what is typed just before the window closes is saved', async ({ page, paravent }) => {
  await paravent.createCampaign()
  const session = await paravent.call('sessions.create', { name: 'First night' })
  await paravent.open(`/sessions/${session.id}`)
  const notes = page.getByRole('textbox', { name: 'Notes' })
  await notes.focus()
  // Replies never come back, so every keystroke after the first is still waiting its turn.
  await page.evaluate(() => {
    const send = window.fetch
    window.fetch = (...request) => send(...request).then(() => new Promise(() => {}))
  })
  await notes.pressSequentially('Last words')
  await expect.poll(async () => (await paravent.call('sessions.read', session)).notes).toBe('L')
  await page.getByRole('textbox', { name: 'Add a line to the journal' }).fill('They lied.')
  await page.close({ runBeforeUnload: true })
  await expect.poll(async () => (await paravent.call('sessions.read', session)).notes).toBe('Last words')
  await expect
    .poll(() => paravent.call('journal.read', { sessionId: session.id }))
    .toMatchObject([{ event: { text: 'They lied.' } }])
})

test('a save that meets a full disk is tried again by itself', async ({ page, paravent }) => {
  await paravent.createCampaign()
  const session = await paravent.call('sessions.create', { name: 'First night' })
  await page.clock.install()
  await paravent.open(`/sessions/${session.id}`)
  await page.route('**/call', (route) =>
    route.request().postDataJSON().name === 'sessions.save'
      ? route.fulfill({ json: { ok: false, failure: { code: 'disk-full', parameters: {} } } })
      : route.continue(),
  )
  await page.getByRole('textbox', { name: 'Notes' }).fill('Kept')
  await expect(page.getByRole('alert')).toContainText('disk')
  await page.unroute('**/call')
  await page.clock.fastForward(5000)
  await expect.poll(async () => (await paravent.call('sessions.read', session)).notes).toBe('Kept')
})
