import { preload } from './api/queries'
import { App } from './shell/App'
import { mount } from './shell/mount'

// Asked for together, before the first render: a screen that suspends fetches in turn, and React holds it back 300 ms.
void Promise.all([
  preload('app.state', null),
  preload('campaign.get', null),
  preload('scenes.list', { ended: false }),
  preload('scenes.list', { ended: true }),
  preload('plans.list', null),
]).then(() => mount(<App />))
