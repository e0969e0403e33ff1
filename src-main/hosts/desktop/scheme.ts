import { protocol } from 'electron'
import type { App } from '../../app/app'
import { createPages, RENDERER_FOLDER } from '../pages'

export const APP_URL = 'paravent://app/'

/** Node gives a custom scheme the origin "null", so the parts are compared instead. */
export function isAppUrl(url: string): boolean {
  const parsed = URL.parse(url)
  return parsed?.protocol === 'paravent:' && parsed.host === 'app'
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'paravent', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

export function serveScheme(paravent: App): void {
  const pages = createPages(paravent, RENDERER_FOLDER)
  protocol.handle('paravent', async ({ url }) => {
    const page = isAppUrl(url) ? await pages(new URL(url).pathname.slice(1)) : null
    return page
      ? new Response(new Uint8Array(page.bytes), { headers: page.headers })
      : new Response(null, { status: 404 })
  })
}
