import type { Page } from '@playwright/test'
import { expect, seriousViolations, test } from './support/fixtures'

const PLACES = [
  '/',
  '/party',
  '/builder',
  '/characters',
  '/characters/generate',
  '/plans',
  '/garage',
  '/evidence',
  '/binder',
  '/binder/relations',
  '/sessions',
  '/rules',
  '/bin',
  ...['campaign', 'house-rules', 'content', 'files', 'backups'].map((tab) => `/settings/${tab}`),
  ...['fight', 'interrogation', 'chase'].map((kind) => `/new/${kind}`),
]

const RECORD_PAGES = {
  '/characters': 'party.list',
  '/builder': 'party.list',
  '/garage': 'garage.list',
  '/evidence': 'evidence.list',
  '/binder/notes': 'notes.list',
  '/binder/maps': 'maps.list',
  '/sessions': 'sessions.list',
  '/print/characters': 'party.list',
}

/** The page, and any part of it that has grown a horizontal scroll bar. */
function scrollingSideways(): string[] {
  return [document.documentElement, ...document.body.querySelectorAll('*')]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .filter(
      (element) =>
        element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX),
    )
    .map((element) => `scrolls sideways: ${element.outerHTML.slice(0, 200)}`)
}

/** Gives a way to wait until a window has loaded all its parts and their data. */
function settling(page: Page) {
  const calls = new Set()
  page.on('request', (request) => request.method() === 'POST' && calls.add(request))
  page.on('requestfinished', (request) => calls.delete(request))
  page.on('requestfailed', (request) => calls.delete(request))
  const isBusy = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame)
      await new Promise(requestAnimationFrame)
      return (
        document.querySelector('h1, h2') === null || document.querySelector('[aria-busy="true"]') !== null
      )
    })
  return () => expect.poll(async () => (await isBusy()) || calls.size > 0, { intervals: [20] }).toBe(false)
}

test('every screen passes axe in both themes, and fits the window in French', async ({ page, paravent }) => {
  test.slow()
  const settled = settling(page)
  const faults: string[] = []
  const note = (screen: string, found: string[]) =>
    faults.push(...found.map((fault) => `${screen}: ${fault}`))
  const themes = ['dark', 'light'] as const
  let turn = 0
  // The app follows the system's theme. Only colours differ in the second, which the next screen then starts in.
  const inspect = async (screen: string) => {
    await settled()
    note(screen, await page.evaluate(scrollingSideways))
    note(screen, await page.getByRole('button', { name: 'Réessayer' }).allInnerTexts())
    note(`${screen}, ${themes[turn % 2]}`, await seriousViolations(page))
    const colorScheme = themes[++turn % 2]
    await page.emulateMedia({ colorScheme })
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', String(colorScheme))
    note(`${screen}, ${colorScheme}`, await seriousViolations(page, ['color-contrast']))
  }
  const visit = async (route: string) => {
    await page.evaluate((hash) => (location.hash = hash), route)
    await inspect(route)
    // A route that no screen knows leads home.
    expect(page.url()).toContain(`#${route}`)
  }

  await paravent.call('app.setDisplay', { language: 'fr' })
  await paravent.open()
  await inspect('welcome')

  await paravent.call('samples.create', { sample: 'dead-hand', language: 'fr' })
  await page.getByRole('heading', { name: 'La table' }).waitFor()
  const notes = await paravent.call('notes.list')
  await paravent.call('records.delete', { ids: [notes.at(-1).id] })
  for (const route of PLACES) await visit(route)
  for (const [folder, list] of Object.entries(RECORD_PAGES))
    await visit(`${folder}/${(await paravent.call(list))[0].id}`)

  const plans = await paravent.call('plans.list')
  expect(plans.map(({ kind }) => kind).toSorted()).toEqual(['chase', 'fight', 'interrogation'])
  const scenes = []
  for (const { id, kind } of plans) {
    await visit(`/plans/${id}`)
    const scene = await paravent.call('plans.start', { id })
    await visit(`/scenes/${scene.id}`)
    scenes.push({ id: scene.id, kind })
  }

  // The players' window is always dark.
  const players = await paravent.openPlayers()
  for (const { id, kind } of scenes) {
    const before = await players.locator('body').innerText()
    await paravent.call('players.show', { kind: 'scene', id })
    await expect(players.locator('body')).not.toHaveText(before, { useInnerText: true })
    await expect(players.locator('[aria-busy="true"]')).toHaveCount(0)
    note(`players, ${kind}`, await players.evaluate(scrollingSideways))
    note(`players, ${kind}`, await seriousViolations(players))
  }

  expect(faults).toEqual([])
})
