import { chromium } from '@playwright/test'
import { findChromium } from '../../scripts/chromium.js'

export const WINDOW = {
  viewport: { width: 1366, height: 768 },
  locale: 'en-GB',
  colorScheme: 'dark',
} as const

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] })

/** Runs in the page. `painted()` gives the time at which the frame that is being prepared has been drawn. */
export function definePainted() {
  globalThis.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now())
        port2.postMessage(null)
      }),
    )
}
