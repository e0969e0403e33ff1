import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
import { startBrowserHost } from '@main/hosts/browser/server'
import { definePainted, launchChromium, WINDOW } from './browser'
import { SIZES } from './campaigns'
import { figure, median, ms } from './results'

const LOADS = 5
const MOST_RATIO = 2
/** The button that resumes the fight in progress, which the table shows once it has read the campaign. */
const USABLE = 'main a[href^="#/scenes/"]'

/** Built as the app is, and served by the app's own host. */
function serveEmptyPage() {
  const folder = resolve('out/bench/empty-page')
  const build = ['build', 'tests/bench/empty-page', '--base', './', '--outDir', folder, '--logLevel', 'error']
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build], { stdio: 'inherit' })
  return startBrowserHost(null, 0, folder)
}

/** Runs in the page. */
function timeAppearance(selector) {
  globalThis.appeared = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return
      observer.disconnect()
      resolve(globalThis.painted())
    })
    observer.observe(document, { subtree: true, childList: true })
  })
}

/** From the start of navigation, with nothing cached. */
async function timeLoad(browser, url, selector) {
  const page = await browser.newPage(WINDOW)
  await page.addInitScript(definePainted)
  await page.addInitScript(timeAppearance, selector)
  await page.goto(url, { waitUntil: 'commit' })
  const elapsed = await page.evaluate(() => globalThis.appeared)
  await page.close()
  return elapsed
}

export async function* load(campaigns) {
  const empty = await serveEmptyPage()
  const browser = await launchChromium()
  try {
    for (const size of SIZES) {
      const server = await campaigns.serve(size)
      const [ours, theirs] = [[], []]
      try {
        for (let count = 0; count < LOADS; count++) {
          theirs.push(await timeLoad(browser, empty.url, 'button'))
          ours.push(await timeLoad(browser, server.url, USABLE))
        }
      } finally {
        await server.stop()
      }
      const ratio = median(ours) / median(theirs)
      yield {
        work: `Page load to a usable table, ${size} campaign`,
        figure: `${ms(median(ours))}, ${figure(ratio)} times an empty Mantine page`,
        target: `${MOST_RATIO} times`,
        holds: ratio <= MOST_RATIO,
      }
    }
  } finally {
    await browser.close()
    await empty.close()
  }
}
