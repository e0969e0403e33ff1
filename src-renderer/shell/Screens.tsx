import { lazy, useDeferredValue } from 'react'
import { Redirect, Route, Switch, useLocation } from 'wouter'
import { NewSceneScreen, PlanScreen, SceneScreen } from '../scenes/screens'
import { TableScreen } from '../table/TableScreen'

const PlansScreen = lazy(() => import('../scenes/PlansScreen'))

/** Each of these reads the rest of the route itself. */
const SECTIONS = {
  party: lazy(() => import('../party/PartyScreen')),
  builder: lazy(() => import('../builder/BuilderScreen')),
  characters: lazy(() => import('../characters/CharactersScreen')),
  garage: lazy(() => import('../garage/GarageScreen')),
  evidence: lazy(() => import('../evidence/EvidenceScreen')),
  binder: lazy(() => import('../binder/BinderScreen')),
  sessions: lazy(() => import('../sessions/SessionsScreen')),
  rules: lazy(() => import('../reference/RulesScreen')),
  settings: lazy(() => import('../settings/SettingsScreen')),
  bin: lazy(() => import('../records/BinScreen')),
  print: lazy(() => import('../print/PrintScreen')),
}

/** The part of a route that names a screen, as against a place within it. */
function screenOf(location: string): string {
  const [, section = ''] = location.split('/')
  return Object.hasOwn(SECTIONS, section) ? section : location
}

export function Screens() {
  const screen = screenOf(useLocation()[0])
  // The old screen goes at once. The new one loads in the background, where React does not hold it back 300 ms.
  if (useDeferredValue(screen, '/') !== screen) return <span hidden aria-busy />
  return (
    <Switch>
      <Route path="/">
        <TableScreen />
      </Route>
      <Route path="/scenes/:id">{({ id }) => <SceneScreen id={id} />}</Route>
      <Route path="/new/:kind/:from?">
        {({ kind, from }) => <NewSceneScreen kind={kind} fromSceneId={from} />}
      </Route>
      <Route path="/plans">
        <PlansScreen />
      </Route>
      <Route path="/plans/:id">{({ id }) => <PlanScreen id={id} />}</Route>
      {Object.entries(SECTIONS).map(([name, Section]) => (
        <Route key={name} path={`/${name}/*?`}>
          <Section />
        </Route>
      ))}
      <Redirect to="/" replace />
    </Switch>
  )
}
