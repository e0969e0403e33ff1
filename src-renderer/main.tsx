import { App } from './shell/App'
import { mount } from './shell/mount'

mount(<App />)
