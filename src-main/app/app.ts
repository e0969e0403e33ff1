import type { AppEvent, Reply, Role } from '@shared/contract/transport'
import { readPicture, type Picture } from '../storage/pictures'
import { dispatch } from './dispatch'
import { Workspace } from './workspace'

/** All that a host needs of Paravent. */
export interface App {
  /** Never rejects: whatever goes wrong comes back as a failure. */
  call(name: string, input: unknown, role: Role): Promise<Reply>
  subscribe(listener: (event: AppEvent) => void): () => void
  /** A picture's id is the hash of its bytes, so a window can fetch only the pictures that it was told of. */
  picture(id: string): Promise<Picture | null>
  close(): Promise<void>
}

export interface AppOptions {
  /** Holds the preferences and, by default, the campaigns. */
  dataDir: string
}

export async function createApp({ dataDir }: AppOptions): Promise<App> {
  const workspace = new Workspace(dataDir)
  await workspace.reopenLast()

  // One call at a time, in order: none sees another's unfinished transaction, or a campaign being closed.
  let queue: Promise<unknown> = Promise.resolve()
  const inTurn = <Value>(work: () => Promise<Value>): Promise<Value> => {
    const done = queue.then(work)
    queue = done.catch(() => undefined)
    return done
  }

  return {
    call: (name, input, role) => inTurn(() => dispatch(workspace, name, input, role)),
    subscribe: (listener) => workspace.subscribe(listener),
    picture: (id) =>
      inTurn(async () => (workspace.campaign ? readPicture(workspace.campaign.file.db, id) : null)),
    close: () => inTurn(() => workspace.shutDown()),
  }
}
