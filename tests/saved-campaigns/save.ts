// Writes format-N.paravent for the current format: `npm run build && node tests/saved-campaigns/save.ts`.
// The file of a released format is never written again.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { startServer } from '../e2e/support/server.ts'

const named = (list, name) => list.find((each) => each.name === name)

/** An evening that was played to its end, and what the GM did after it. */
async function playFirstEvening(call, { idOf, plans }) {
  const [session] = await call('sessions.list')
  await call('sessions.begin', session)
  await call('evidence.setFound', { ...named(await call('evidence.list'), 'Arm no. 17'), found: true })
  const scene = await call('plans.start', plans.interrogation)
  await call('interrogation.play', {
    ...scene,
    command: { type: 'overrule', change: { what: 'resistance', value: 0 } },
  })
  await call('interrogation.end', scene)
  await call('journal.remark', { sessionId: session.id, text: 'They kept the list.' })
  await call('sessions.finish', {
    id: session.id,
    awards: [{ characterId: idOf('Inès Marchal'), pp: 4, fate: 1 }],
  })

  await call('advancement.buy', { id: idOf('Inès Marchal'), purchase: { kind: 'skill', skill: 'dodge' } })
  const malo = await call('characters.get', { id: idOf('Malo Kerbrat') })
  const condition = { ...malo.character.condition, wounds: { light: 1 } }
  await call('characters.update', { ...malo, tags: ['docker'], character: { ...malo.character, condition } })
  await call('time.pass', { minutes: 60, seed: 'saved' })
  await call('care.give', {
    patientId: malo.id,
    healerId: idOf('Suyin Lao'),
    treatment: { kind: 'medicine' },
    outcome: 'failure',
  })
  await call('content.add', { list: 'weapons', name: 'Harpoon gun', copyOf: 'crossbow' })
  await call('records.delete', { ids: [(await call('notes.create', { name: 'False lead' })).id] })
}

/** A scene of each kind, left halfway. The fight waits for a player's dice. */
async function leaveScenesOpen(call, { idOf, plans }) {
  await call('sessions.begin', await call('sessions.create', { name: 'Second evening' }))

  const interrogation = await call('plans.start', plans.interrogation)
  const question = (command) => call('interrogation.play', { ...interrogation, command })
  const [{ id: by }] = (await call('interrogation.frame', interrogation)).view.interrogators
  await question({ type: 'press', by, realDice: true })
  await question({ type: 'answer', dice: { kind: 'result', value: 3 } })

  const chase = await call('plans.start', plans.chase)
  const { moverId } = (await call('chase.scene', chase)).view.turn
  await call('chase.play', { ...chase, command: { type: 'drive', moverId, speed: 'full', ruling: 'passed' } })

  await call('party.set', { id: idOf('Inès Marchal'), rollsOwnDice: true })
  const fight = await call('plans.start', plans.fight)
  const play = (command) => call('fight.play', { ...fight, command })
  await play({ type: 'answer', answer: { kind: 'dice', dice: { kind: 'result', value: 99 } } })
  const [suggestion] = (await call('fight.read', fight)).view.suggestions
  await play({ type: 'play', action: { type: 'attack', ...suggestion } })
}

const dataDir = mkdtempSync(join(tmpdir(), 'paravent-'))
const { call, kill } = await startServer(dataDir)
try {
  const { path } = await call('samples.create', { sample: 'dead-hand', language: 'en' })
  const characters = await call('characters.list')
  const campaign = {
    idOf: (name) => named(characters, name).id,
    plans: Object.fromEntries((await call('plans.list')).map(({ kind, id }) => [kind, { id }])),
  }
  await playFirstEvening(call, campaign)
  await leaveScenesOpen(call, campaign)
  await call('campaigns.close')

  const file = new Database(path, { readonly: true })
  const saved = join(import.meta.dirname, `format-${file.pragma('user_version', { simple: true })}.paravent`)
  file.close()
  copyFileSync(path, saved)
  console.log(saved)
} finally {
  await kill()
  rmSync(dataDir, { recursive: true })
}
