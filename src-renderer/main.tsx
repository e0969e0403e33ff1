import { peek, preload } from './api/queries'
import { App, prepareWindow } from './shell/App'
import { mount } from './shell/mount'

// Asked for together, before the first render: a screen that suspends fetches in turn, and React holds it back 300 ms.
void Promise.all([
  preload('app.state', null),
  preload('campaign.get', null),
  preload('scenes.list', { ended: false }),
  preload('plans.list', null),
]).then(() => {
  const state = peek('app.state', null)
  if (state) prepareWindow(state)
  mount(<App />)
})
