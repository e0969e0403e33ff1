import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Role } from '@shared/contract/transport'

export type Tokens = Record<Role, string>

export function drawTokens(): Tokens {
  return { gm: randomBytes(24).toString('hex'), players: randomBytes(24).toString('hex') }
}

function matches(given: string, token: string): boolean {
  const bytes = Buffer.from(given)
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token))
}

/**
 * Who is asking, and for what; null if they may not. The token is the path's first segment rather than a cookie,
 * which a browser would also send to every other port of this machine.
 */
export function admit(request: IncomingMessage, tokens: Tokens): { role: Role; path: string } | null {
  const { host = '', origin } = request.headers
  // A name that someone else controls can be pointed at 127.0.0.1, so only our own names pass.
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${request.socket.localPort}`).host,
  )
  if (!ownHosts.includes(host) || (origin !== undefined && origin !== `http://${host}`)) return null

  const [, token = '', path = ''] = /^\/([^/?]*)\/([^?]*)/.exec(request.url ?? '') ?? []
  if (matches(token, tokens.gm)) return { role: 'gm', path }
  return matches(token, tokens.players) ? { role: 'players', path } : null
}
