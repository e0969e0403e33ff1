import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createApp } from '../../app/app'
import { startBrowserHost } from '../browser/server'
import { defaultDataDir } from '../data-folder'

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new Error(`--port takes a number from 0 to 65535, not “${text}”.`)
}

/** Runs the browser host until the process is told to stop, and returns its address. */
export async function serve(dataDir: string, port: number): Promise<string> {
  const app = await createApp({ dataDir })
  const host = await startBrowserHost(app, port).catch(async (error: unknown) => {
    await app.close()
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE'
    throw isTaken ? new Error(`Port ${port} is in use. Choose another, or leave --port out.`) : error
  })
  console.log(`Paravent is at ${host.url}`)
  console.log(`Campaigns are kept in ${dataDir}. Press Ctrl+C to stop.`)
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void Promise.all([host.close(), app.close()]).finally(() => process.exit()))
  return host.url
}

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string', default: '0' }, data: { type: 'string' } },
  })
  await serve(resolve(values.data ?? defaultDataDir()), parsePort(values.port))
}
