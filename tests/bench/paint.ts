import { launchChromium } from './browser'
import { SIZES } from './campaigns'
import { median, ms, percentile } from './results'

const MOST_MILLISECONDS = 50
const WARM_UP = 5
const TURNS = 65
/** In one window's 60 keys, the 95th percentile is only the third slowest. */
const WINDOWS = 3
const SERIES = { attacks: 'an attack among 30 fighters', undos: 'undoing one', letters: 'search results' }
const SEARCHES = ['report on ma', 'chen', 'raid', 'debt', 'arresting j', 'initiative', 'sister']

/**
 * Runs in the page. Times the next key until the paint of the last change that it brings to what `selector` names,
 * which is over once the page has been still for a moment and no call is under way.
 */
function timeNextKey(selector) {
  const STILL_MILLISECONDS = 100
  globalThis.timed = new Promise((resolve, reject) => {
    const watched = document.querySelector(selector)
    let [pressed, paint, timer] = [0, null, 0]
    const finish = async () => {
      if (globalThis.calls > 0) return wait()
      observer.disconnect()
      resolve((await paint) - pressed)
    }
    const wait = () => {
      clearTimeout(timer)
      timer = setTimeout(finish, STILL_MILLISECONDS)
    }
    const changed = () => {
      paint = globalThis.painted()
      void paint.then(wait)
    }
    const observer = new MutationObserver(changed)
    observer.observe(watched, { subtree: true, childList: true, characterData: true })
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true })
    // A letter shows in its field even if the results stay the same.
    addEventListener('input', changed, { once: true, capture: true })
    setTimeout(() => reject(new Error(`The key changed nothing in ${selector}`)), 10_000)
  })
}

/** Runs in the page. */
function countCalls() {
  const { fetch } = globalThis
  globalThis.calls = 0
  globalThis.fetch = (...request) => {
    globalThis.calls++
    return fetch(...request).finally(() => globalThis.calls--)
  }
}

async function timeKeys(page, selector, keys) {
  const times = []
  for (const key of keys) {
    await page.run(timeNextKey, selector)
    await page.press(key)
    times.push(await page.run(() => globalThis.timed))
  }
  return times
}

/** One window on a fresh copy and a fresh process. */
async function timeWindow(browser, server) {
  const page = await browser.openPage()
  try {
    await page.prepare(countCalls)
    await page.go(`${server.url}#/scenes/${server.fightId}`)
    await page.waitFor('[role=log]')
    const attacks = await timeKeys(page, 'main', Array(TURNS).fill('Enter'))
    const undos = await timeKeys(page, 'main', Array(TURNS).fill('Control+z'))

    await page.press('Control+k')
    await page.waitFor('[role=dialog] [role=listbox]')
    const letters = []
    for (const search of SEARCHES) {
      await page.run(() => document.activeElement.select())
      letters.push(...(await timeKeys(page, '[role=dialog] [role=listbox]', [...search])))
    }
    return { attacks, undos, letters }
  } finally {
    await page.close()
    await server.stop()
  }
}

export async function* paint(campaigns) {
  const browser = launchChromium()
  try {
    for (const size of SIZES) {
      const windows = []
      while (windows.length < WINDOWS) windows.push(await timeWindow(browser, await campaigns.serve(size)))
      for (const [series, work] of Object.entries(SERIES)) {
        const times = windows.flatMap((window) => window[series].slice(WARM_UP))
        const slow = percentile(times, 0.95)
        yield {
          work: `Key to paint: ${work}, ${size} campaign`,
          figure: `${ms(slow)}; median ${ms(median(times))}`,
          target: `95th percentile under ${MOST_MILLISECONDS} ms`,
          holds: slow < MOST_MILLISECONDS,
        }
      }
    }
  } finally {
    await browser.close()
  }
}
