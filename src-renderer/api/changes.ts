import type { ProcedureName } from '@shared/contract/contract'
import type { AppEvent } from '@shared/contract/transport'
import { bridge } from '../host/bridge'
import { queryClient } from './queries'

/** A step of a scene cannot change these, so they are not fetched again at every turn. */
const UNMOVED_BY_PLAY: ProcedureName[] = [
  'app.state',
  'campaign.get',
  'campaign.catalogue',
  'history.state',
  'safety.backupFailure',
  'characters.list',
  'encounter.read',
  'scenes.summary',
]

/** Long enough for a step's answer to be drawn before the rest of the window catches up. */
const DRAWING_MILLISECONDS = 60

export function refresh(isStale: (name: unknown) => boolean): void {
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }) => isStale(queryKey[0])
  // What is off screen is dropped, so that no screen ever opens on out-of-date data.
  queryClient.removeQueries({ type: 'inactive', fetchStatus: 'idle', predicate })
  void queryClient.invalidateQueries({ predicate })
}

function catchUp(scope: AppEvent['scope'], current?: ProcedureName): void {
  const spared: unknown[] = scope === 'play' ? [...UNMOVED_BY_PLAY, current] : []
  refresh((name) => !spared.includes(name))
}

/** The steps that were announced while this window was playing one of its own. */
let held: { steps: number } | null = null

/** Keeps every query on screen current, in every window, as the main process announces changes. */
export function followChanges(): void {
  bridge.subscribe(({ scope }) => (scope === 'play' && held ? held.steps++ : catchUp(scope)))
}

/** Plays a step whose answer brings the query `answered` up to date, so that its announcement need not. */
export async function playAnswering(answered: ProcedureName, play: () => Promise<void>): Promise<void> {
  const hold = (held = { steps: 0 })
  let own = 0
  try {
    await play()
    own++
  } finally {
    setTimeout(() => {
      if (held === hold) held = null
      if (hold.steps > 0) catchUp('play', hold.steps === own ? answered : undefined)
    }, DRAWING_MILLISECONDS)
  }
}
