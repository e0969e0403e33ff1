import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'
import { addFighter } from '../../support/add-fighter'

/** A started D6 fight. Perception sets the order: Léa, then the sniper if there is one, then the others. */
async function startFight(linesOf = () => []) {
  const paravent = await startCampaign('d6')
  const add = ({ name, ...sheet }) => addFighter(paravent, name, { inParty: false, ...sheet })
  const lea = await add({ name: 'Léa', inParty: true, attributes: { perception: 99 }, weapons: ['revolver'] })
  await paravent.call('party.set', { id: await add({ name: 'Away', inParty: true }), absent: true })
  const guard = await add({
    name: 'Guard',
    tier: 'extra',
    attributes: { perception: 3 },
    weapons: ['baton'],
    armour: 'leather',
  })
  const sniper = await add({ name: 'Sniper', tier: 'alter-ego', attributes: { perception: 48 } })
  const plan = await paravent.call('plans.create', { kind: 'fight', name: 'Dock' })
  const lines = [{ source: { kind: 'library', characterId: guard }, count: 2 }, ...linesOf(sniper)]
  await paravent.call('encounter.update', {
    ...(await paravent.call('encounter.read', plan)),
    plan: { lines },
  })
  const { id } = await paravent.call('plans.start', plan)
  const view = async () => (await paravent.call('fight.read', { id })).view
  const fighters = async () => (await view()).units.flatMap((unit) => unit.fighters)
  return {
    paravent,
    id,
    plan,
    lea,
    guard,
    view,
    fighters,
    play: (action) => paravent.call('fight.play', { id, command: { type: 'play', action } }),
    idOf: async (label) => (await fighters()).find((fighter) => fighter.label === label).id,
  }
}

test('copies keep their labels and their own wounds across a restart, and the library is untouched', async () => {
  const { paravent, guard, fighters, play, idOf } = await startFight()
  await play({
    type: 'overrule',
    targetIds: [await idOf('Guard 2')],
    changes: { condition: { wounds: { light: 1 } } },
  })
  await play({ type: 'remove', targetIds: [await idOf('Guard 1')] })
  await paravent.restart()
  expect((await fighters()).map(({ label, status }) => [label, status])).toEqual([
    ['Léa', 'active'],
    ['Guard 2', 'eliminated'],
  ])
  expect((await paravent.call('characters.get', { id: guard })).character.condition.wounds.light).toBe(0)
})

test('undo restores each state exactly, a refusal changes nothing, and another fight leaves this one alone', async () => {
  const { paravent, id, plan, view, play, idOf } = await startFight()
  const attack = {
    type: 'attack',
    actorId: await idOf('Léa'),
    targetId: await idOf('Guard 1'),
    options: { weapon: 'revolver' },
    thenEnd: true,
  }
  const views = []
  for (const action of [
    attack,
    { type: 'end-turn' },
    { type: 'harm', targetIds: [attack.actorId], harm: { kind: 'fall', metres: 3 } },
  ]) {
    views.push(await view())
    await play(action)
    if ((await view()).pending) {
      views.push(await view())
      await paravent.call('fight.play', { id, command: { type: 'roll-the-rest' } })
    }
  }
  const last = await view()
  const refused = await paravent.refusal('fight.play', {
    id,
    command: { type: 'play', action: { type: 'delay' } },
  })
  expect(refused.code).toBe('fight-kyros-only')
  await paravent.call('plans.start', plan)
  await paravent.restart()
  expect(await view()).toEqual(last)
  for (const before of views.toReversed()) {
    await paravent.call('scenes.undo', { id })
    expect(await view()).toEqual(before)
  }
})

test('the players’ screen does not change during a hidden foe’s turn', async () => {
  const { paravent, view, play, idOf } = await startFight((sniper) => [
    { source: { kind: 'library', characterId: sniper }, hidden: true },
  ])
  const screen = () => paravent.call('players.screen', null, 'players')
  const before = await screen()
  await play({ type: 'end-turn' })
  const actorId = await idOf('Sniper')
  expect((await view()).turn.unit).toBe(actorId)
  await play({
    type: 'test',
    actorId,
    tested: { kind: 'skill', skill: 'sneak' },
    against: { kind: 'difficulty', value: 10 },
  })
  expect(await screen()).toEqual(before)
  await play({ type: 'end-turn' })
  expect((await screen()).content.view.order.map(({ label, playing }) => [label, playing])).toEqual([
    ['Léa', false],
    ['Guard', true],
  ])
})

test('the ending writes back wounds, spoils and prisoners as one undo step', async () => {
  const { paravent, id, lea, play, idOf } = await startFight()
  await play({
    type: 'overrule',
    targetIds: [await idOf('Léa')],
    changes: { condition: { wounds: { scratch: 2, serious: 1 } } },
  })
  await play({ type: 'side-quits', side: 'foes', status: 'surrendered' })
  const { captives, spoils } = await paravent.call('fight.ending', { id })
  await paravent.call('fight.end', {
    id,
    prisoners: [captives[0].fighterId],
    spoils: spoils.slice(0, 2).map((spoil) => ({ ...spoil, takerId: lea })),
  })
  const read = async (characterId) => (await paravent.call('characters.get', { id: characterId })).character
  const guards = () => paravent.call('characters.list', { tier: 'extra', order: 'newest' })

  expect(await read(lea)).toMatchObject({
    weapons: ['revolver', 'baton'],
    armour: 'leather',
    condition: { wounds: { scratch: 0, serious: 1 } },
  })
  expect(await read((await guards())[0].id)).toMatchObject({ weapons: [], armour: null })
  await paravent.call('history.undo')
  expect(await read(lea)).toMatchObject({ weapons: ['revolver'], condition: { wounds: { serious: 0 } } })
  expect(await guards()).toHaveLength(1)
})

test('the people of one fight go on to the next as they are', async () => {
  const { paravent, id, play, idOf } = await startFight()
  await play({
    type: 'overrule',
    targetIds: [await idOf('Léa')],
    changes: { condition: { wounds: { light: 2 } } },
  })
  const next = await paravent.call('fight.improvise', {
    name: 'Roof',
    entrants: await paravent.call('scenes.leavers', { id }),
  })
  const { units } = (await paravent.call('fight.read', next)).view
  expect(units.map(({ fighters }) => fighters.map(({ label, penalty }) => [label, penalty]))).toEqual([
    [['Léa', 1]],
    [
      ['Guard 1', 0],
      ['Guard 2', 0],
    ],
  ])
})

test('a secret test stays off the players’ screen while it waits for a PP', async () => {
  const { paravent, id, view, idOf } = await startFight()
  const send = (command) => paravent.call('fight.play', { id, command })
  const screen = () => paravent.call('players.screen', null, 'players')
  const before = await screen()
  const tested = { kind: 'skill', skill: 'search' }
  const against = { kind: 'difficulty', value: 15 }
  await send({
    type: 'play',
    byHand: true,
    action: { type: 'test', actorId: await idOf('Léa'), tested, against, secret: true },
  })
  await send({ type: 'answer', answer: { kind: 'dice', dice: { kind: 'result', value: 14 } } })
  expect((await view()).pending.question.kind).toBe('points')
  expect(await screen()).toEqual(before)
})

test('a fighter goes on to the next scene with the weapons that they have now', async () => {
  const { paravent, id, play, idOf } = await startFight()
  await play({ type: 'overrule', targetIds: [await idOf('Léa')], changes: { weapons: ['baton'] } })
  const [lea] = await paravent.call('scenes.leavers', { id })
  expect(lea.character.weapons).toEqual(['baton'])
})

test('a command answers an up-to-date screen with what changed, and any other with nothing', async () => {
  const { paravent, id, fighters } = await startFight()
  const [lea, ...guards] = await fighters()
  const { step } = await paravent.call('fight.read', { id })
  const command = { type: 'play', action: { type: 'overrule', targetIds: [lea.id], changes: { cover: 50 } } }

  const answer = await paravent.call('fight.play', { id, command, shown: step })
  const whole = await paravent.call('fight.read', { id, logSteps: 1 })
  expect(answer.view.units.flatMap((unit) => unit.fighters)).toEqual([
    { ...lea, cover: 50 },
    ...guards.map((guard) => guard.id),
  ])
  expect({ ...answer, view: { ...answer.view, units: whole.view.units } }).toEqual(whole)
  expect(await paravent.call('fight.play', { id, command, shown: step })).toBeNull()
})

test('an attack that is foreseen changes nothing, and is then played with the same dice', async () => {
  const { paravent, id, idOf } = await startFight()
  const before = await paravent.call('fight.read', { id })
  const [actorId, targetId] = [await idOf('Léa'), await idOf('Guard 1')]
  const action = { type: 'attack', actorId, targetId, options: { weapon: 'revolver' }, thenEnd: true }
  const input = { id, command: { type: 'play', action }, shown: before.step }

  const foreseen = await paravent.call('fight.foresee', input)
  expect(foreseen.log[0].entries).toContainEqual(expect.objectContaining({ type: 'roll', purpose: 'attack' }))
  expect(await paravent.call('fight.read', { id })).toEqual(before)
  expect(await paravent.call('fight.play', input)).toEqual({ ...foreseen, updatedAt: expect.any(String) })
  expect(await paravent.call('fight.foresee', input)).toBeNull()
})

test('an undo answers with the fighters that it changes, and takes a newcomer’s sheet away again', async () => {
  const { paravent, id, guard, play, fighters } = await startFight()
  const before = await fighters()
  await play({ type: 'overrule', targetIds: [before[0].id], changes: { cover: 50 } })
  await paravent.call('fight.reinforce', { id, line: { source: { kind: 'library', characterId: guard } } })
  const undo = async () => {
    const { step } = await paravent.call('fight.read', { id })
    const { view } = await paravent.call('fight.move', { id, by: -1, shown: step })
    return view.units.flatMap((unit) => unit.fighters)
  }
  expect(await undo()).toHaveLength(before.length)
  expect(await undo()).toEqual([before[0], ...before.slice(1).map((fighter) => fighter.id)])
  for (const by of [1, 1]) await paravent.call('fight.move', { id, by })
  expect(await fighters()).toHaveLength(before.length + 1)
})
