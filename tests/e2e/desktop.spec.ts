import { test } from './support/electron/fixtures'
import { playMainJourney } from './support/journey'

test('the built desktop app plays the main journey, with a stand-in for Electron', ({ desktop }) =>
  playMainJourney(desktop.launch, desktop.folder))
