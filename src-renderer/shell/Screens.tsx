import { lazy } from 'react'
import { Redirect, Route, Switch } from 'wouter'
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

export function Screens() {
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
