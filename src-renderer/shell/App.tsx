import '@mantine/notifications/styles.css'
import { MantineThemeProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { lazy, useLayoutEffect, useState } from 'react'
import { Router } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { queryClient, useLive } from '../api/queries'
import { Boundary } from '../components/Boundary'
import { useWords } from '../components/words'
import { applyLanguage } from '../language/language'
import { Themed } from '../theme/Themed'
import { navigate } from './routes'
import { Shell } from './Shell'
import { openSidePanel } from './side-panel'
import { explain } from '../api/act'

const WelcomeScreen = lazy(() => import('../campaigns/WelcomeScreen'))

export function App() {
  const { data: state, error } = useLive('app.state', null)
  const path = state && (state.open?.path ?? null)
  const route = state?.open?.route ?? '/'
  const labelled = {
    components: {
      Notification: { defaultProps: { closeButtonProps: { 'aria-label': useWords()('close') } } },
    },
  }
  const [entered, setEntered] = useState<string | null>()

  useLayoutEffect(() => applyLanguage(state?.display.language ?? null), [state?.display.language])

  // Entering a campaign forgets the one before, and goes back to where the GM left this one.
  useLayoutEffect(() => {
    if (path === entered) return
    const wasGivenARoute = entered === undefined && window.location.hash.length > 1
    if (!wasGivenARoute) navigate(route)
    if (entered !== undefined)
      queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'app.state' })
    openSidePanel(null)
    setEntered(path)
  }, [path, entered, route])

  return (
    <Themed scheme={state?.display.theme ?? 'auto'}>
      <MantineThemeProvider theme={labelled}>
        <Notifications position="bottom-center" limit={3} />
      </MantineThemeProvider>
      {!state && error && <p role="alert">{explain(error)}</p>}
      {state && path === entered && (
        <Router hook={useHashLocation}>
          <Boundary key={path}>{state.open ? <Shell /> : <WelcomeScreen state={state} />}</Boundary>
        </Router>
      )}
    </Themed>
  )
}
