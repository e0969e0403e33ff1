import type { BrowserContext } from '@playwright/test'

/** Collects what no page may ever do: throw, break the content security policy, or call outside. */
export async function watchForFaults(context: BrowserContext, isOwn: (url: URL) => boolean) {
  const faults: string[] = []
  context.on('weberror', (event) => faults.push(`Page error: ${event.error().stack ?? event.error()}`))
  context.on('request', (request) => {
    const url = new URL(request.url())
    if (!['data:', 'blob:'].includes(url.protocol) && !isOwn(url)) faults.push(`Outside request: ${url}`)
  })
  await context.exposeFunction('reportViolation', (text) => faults.push(`CSP violation: ${text}`))
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      globalThis.reportViolation(`${event.violatedDirective} ${event.blockedURI} in ${event.sourceFile}`),
    ),
  )
  return faults
}
