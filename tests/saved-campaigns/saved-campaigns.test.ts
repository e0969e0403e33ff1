import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '@main/storage/migrations/migrations'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { scratchFolder, startApp } from '../support/app'

const FILES = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.paravent'))

const named = (list, name) => list.find((each) => each.name === name)

test('every format has its saved campaign', () => {
  expect(new Set(FILES)).toEqual(new Set(MIGRATIONS.map((_, index) => `format-${index + 1}.paravent`)))
})

describe.each(FILES)('%s', (file) => {
  function copy() {
    const path = join(scratchFolder(), file)
    copyFileSync(join(import.meta.dirname, file), path)
    return path
  }

  async function open() {
    const paravent = await startApp()
    await paravent.call('campaigns.open', { path: copy() })
    return paravent
  }

  /** The scene of that kind that was left in progress. */
  async function resume(kind, reading) {
    const { call } = await open()
    const { id } = (await call('scenes.list', { ended: false })).find((scene) => scene.kind === kind)
    const frame = () => call(reading, { id })
    const saved = await frame()
    return {
      saved: saved.view,
      async play(command) {
        await call(`${kind}.play`, { id, command })
        return (await frame()).view
      },
      async undoToSaved() {
        while ((await frame()).step > saved.step) await call('scenes.undo', { id })
        return (await frame()).view
      },
      async undo() {
        await call('scenes.undo', { id })
        return (await frame()).view
      },
      async end() {
        await call(`${kind}.end`, { id })
        return (await frame()).ended
      },
    }
  }

  test('has a row in every table', () => {
    const sqlite = new Database(copy(), { readonly: true })
    const tables = sqlite
      .prepare(`SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'`)
      .pluck()
      .all()
    const empty = tables.filter((table) => !sqlite.prepare(`SELECT 1 FROM ${table}`).get())
    sqlite.close()
    expect(tables).toContain('records')
    expect(empty).toEqual([])
  })

  test('keeps its characters and the GM’s own content', async () => {
    const { call } = await open()
    expect(await call('campaign.get')).toMatchObject({
      name: 'Dead Hand',
      ruleSet: 'd6',
      houseRules: { woundRows: 'escalate' },
      clock: Date.UTC(2051, 0, 2, 10) / 60_000,
    })
    const [ines, malo, suyin] = await call('party.list')
    expect(ines.character).toMatchObject({
      name: 'Inès Marchal',
      attributes: { perception: 12 },
      skills: { dodge: 4 },
      condition: { pp: 5, fate: 2 },
    })
    expect((await call('advancement.get', ines)).history).toMatchObject([
      { purchase: { skill: 'dodge' }, cost: 4 },
    ])
    expect(malo).toMatchObject({
      tags: ['docker'],
      character: { implants: ['cyber-arm'], condition: { wounds: { light: 1 } } },
    })
    expect(await call('care.offers', { patientId: malo.id, healerId: suyin.id })).toMatchObject([
      { tried: true },
    ])
    expect(named(Object.values((await call('campaign.catalogue')).weapons), 'Harpoon gun')).toMatchObject({
      damage: 12,
    })
  })

  test('keeps its binder, evidence, garage and bin', async () => {
    const { call, app } = await open()
    const note = named(await call('notes.list'), 'Cold Store 9')
    expect((await call('notes.read', note)).body).toContain('The thermostat reads')
    expect(JSON.stringify(await call('notes.forPlayers', note))).not.toContain('thermostat')
    expect(named(await call('links.backlinks', note), 'The Aubry case')).toBeDefined()
    expect(JSON.stringify(await call('search.find', { typed: 'thermostat' }))).toContain(note.id)

    const map = await call('maps.read', named(await call('maps.list'), 'The harbour'))
    expect(map.pins).toContainEqual(expect.objectContaining({ targetId: note.id, revealed: false }))
    expect(await app.picture(map.pictureId)).toMatchObject({ mediaType: 'image/png' })
    expect(
      (await call('relations.list')).map(({ from, label, to }) => `${from.name} ${label} ${to.name}`),
    ).toContain('Gustave Brak leads The Gleaners')
    expect((await call('evidence.list')).filter(({ found }) => found)).toMatchObject([{ name: 'Arm no. 17' }])
    expect(await call('garage.list')).toMatchObject([
      { ownerName: 'Pilou', vehicle: { name: 'Fish van', specs: { move: 63 } } },
      { vehicle: { name: 'Harbour 12' } },
    ])
    expect(await call('records.bin')).toMatchObject([{ kind: 'note', name: 'False lead' }])
  })

  test('keeps its sessions, and its prepared scenes still start', async () => {
    const { call } = await open()
    const [second, first] = await call('sessions.list')
    expect([first.status, second.status]).toEqual(['played', 'playing'])
    const journal = (await call('journal.read', { sessionId: first.id })).map(({ event }) => event)
    expect(new Set(journal.map(({ type }) => type))).toEqual(
      new Set(['evidence-found', 'scene-ended', 'confession', 'remark', 'award']),
    )
    const [ended] = await call('scenes.list', { ended: true })
    expect((await call('interrogation.frame', ended)).view.stress).toBe('broken')

    const plans = (await call('sessions.items', first)).filter(({ kind }) => kind === 'plan')
    expect(plans.map(({ sceneKind, done }) => [sceneKind, done])).toEqual([
      ['fight', false],
      ['chase', false],
      ['interrogation', true],
    ])
    for (const plan of plans) await call('plans.start', plan)
    expect(await call('scenes.list', { ended: false })).toHaveLength(6)
  })

  test('its fight takes the dice that it was waiting for', async () => {
    const fight = await resume('fight', 'fight.read')
    const roundsLeft = ({ units }) =>
      units[0].fighters[0].arms.find(({ id }) => id === 'medium-pistol').ammunition.left
    expect(fight.saved.pending.question).toMatchObject({
      kind: 'dice',
      who: 'Inès Marchal',
      purpose: 'attack',
    })
    const hit = await fight.play({
      type: 'answer',
      answer: { kind: 'dice', dice: { kind: 'result', value: 99 } },
    })
    expect(hit.pending.question).toMatchObject({ who: 'Inès Marchal', purpose: 'damage' })
    const resolved = await fight.play({ type: 'roll-the-rest' })
    expect([resolved.pending, roundsLeft(resolved)]).toEqual([null, 16])
    expect(await fight.undoToSaved()).toEqual(fight.saved)
    const before = await fight.undo()
    expect([before.pending, roundsLeft(before)]).toEqual([null, 17])
    expect(await fight.end()).toBe(true)
  })

  test('its chase goes on with the pursuer’s move', async () => {
    const chase = await resume('chase', 'chase.scene')
    const positions = ({ movers }) => movers.map(({ position }) => position)
    // Full speed is twice the Move: 63 for the van, 84 for the patrol car.
    expect(positions(chase.saved)).toEqual([126, -120])
    const moved = await chase.play({
      type: 'drive',
      moverId: chase.saved.turn.moverId,
      speed: 'full',
      metres: 168,
      ruling: 'passed',
    })
    expect(positions(moved)).toEqual([126, 48])
    expect(await chase.undoToSaved()).toEqual(chase.saved)
    expect(positions(await chase.undo())).toEqual([0, -120])
    expect(await chase.end()).toBe(true)
  })

  test('its interrogation goes on with more pressure', async () => {
    const room = await resume('interrogation', 'interrogation.frame')
    expect(room.saved).toMatchObject({ resistance: 33, attempts: 13 })
    await room.play({ type: 'press', by: room.saved.interrogators[0].id, realDice: true })
    expect(await room.play({ type: 'answer', dice: { kind: 'result', value: 2 } })).toMatchObject({
      resistance: 31,
      attempts: 12,
    })
    expect(await room.undoToSaved()).toEqual(room.saved)
    expect(await room.undo()).toMatchObject({ resistance: 36, attempts: 14 })
    expect(await room.end()).toBe(true)
  })
})
