import type { Input, Output, ProcedureName } from '@shared/contract/contract'
import {
  keepPreviousData,
  QueryClient,
  useQuery,
  useSuspenseQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import { bridge } from '../host/bridge'
import { call } from './call'

export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: 'always' } },
})

/** A step of a scene cannot change these, so they are not fetched again at every turn. */
const UNMOVED_BY_PLAY = new Set<unknown>([
  'app.state',
  'campaign.get',
  'campaign.catalogue',
  'history.state',
  'safety.backupFailure',
  'characters.list',
  'encounter.read',
  'scenes.summary',
])

/** Keeps every query on screen current, in every window, as the main process announces changes. */
export function followChanges(): void {
  bridge.subscribe(({ scope }) => {
    const predicate = ({ queryKey }: { queryKey: readonly unknown[] }) =>
      scope !== 'play' || !UNMOVED_BY_PLAY.has(queryKey[0])
    // What is off screen is dropped, so that no screen ever opens on out-of-date data.
    queryClient.removeQueries({ type: 'inactive', fetchStatus: 'idle', predicate })
    void queryClient.invalidateQueries({ predicate })
  })
}

function optionsFor<Name extends ProcedureName>(name: Name, input: Input<Name>) {
  return { queryKey: [name, input], queryFn: () => call(name, input) }
}

/** A query's result, kept current. It suspends until the first one, and a failure goes to the screen's boundary. */
export function useLoaded<Name extends ProcedureName>(name: Name, input: Input<Name>): Output<Name> {
  return useSuspenseQuery(optionsFor(name, input)).data
}

/** For an input that changes as the GM types: it never suspends, and keeps the last result until the next. */
export function useLive<Name extends ProcedureName>(
  name: Name,
  input: Input<Name>,
  enabled = true,
): UseQueryResult<Output<Name>> {
  return useQuery({ ...optionsFor(name, input), enabled, placeholderData: keepPreviousData })
}

/** Fetches ahead for a screen that is about to be drawn. A failure is left for that screen to meet. */
export function preload<Name extends ProcedureName>(name: Name, input: Input<Name>): Promise<void> {
  return call(name, input).then(
    (output) => setLoaded(name, input, output),
    () => undefined,
  )
}

/** Shows a result that came back from a command, without waiting for it to be fetched again. */
export function setLoaded<Name extends ProcedureName>(
  name: Name,
  input: Input<Name>,
  output: Output<Name>,
): void {
  queryClient.setQueryData<unknown>([name, input], output)
}
