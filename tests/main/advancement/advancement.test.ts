import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'

const AVERAGE = {
  agility: 9,
  vigour: 9,
  perception: 9,
  charisma: 9,
  knowledge: 9,
  technique: 9,
  metapsychics: 0,
}

async function startBuilding(ruleSet = 'd6') {
  const paravent = await startCampaign(ruleSet)
  const { id } = await paravent.call('builder.start', { name: 'Léa' })
  const record = () => paravent.call('characters.get', { id })
  const build = async (change) => {
    const { revision, character } = await record()
    await paravent.call('builder.update', { id, revision, sheet: { ...character, ...change } })
    return { ...(await record()).character, ...(await paravent.call('builder.creation', { id })) }
  }
  return { paravent, id, record, build }
}

test('a new player character joins the party with 5 PP, a fate point and 12D left to place', async () => {
  const { record, build } = await startBuilding()
  expect(await record()).toMatchObject({
    inParty: true,
    character: { move: 10, resources: 3, condition: { pp: 5, fate: 1 } },
  })
  expect((await build({})).budget).toMatchObject({
    attributes: { spent: 18, allowed: 54 },
    skills: { spent: 0, allowed: 21 },
  })
})

test('Resources and the skill budget follow each step', async () => {
  const { build } = await startBuilding()
  expect((await build({ attributes: AVERAGE })).resources).toBe(9)
  const built = await build({
    attributes: { ...AVERAGE, knowledge: 15, vigour: 3 },
    skills: { business: 9 },
    traits: [
      { id: 'contacts', rank: 3 },
      { id: 'debt', rank: 2 },
    ],
    specialities: [{ skill: 'business', name: 'Mergers', points: 9 }],
  })
  expect(built).toMatchObject({
    resources: 15,
    specialityBonuses: [7],
    budget: { skills: { spent: 18, allowed: 18 }, breaches: [] },
  })
})

test('a KYROS character is entered freely', async () => {
  const { build } = await startBuilding('kyros')
  expect(await build({ attributes: { ...AVERAGE, vigour: 40 } })).toMatchObject({
    budget: null,
    resources: null,
    attributes: { vigour: 40 },
  })
})

test('a purchase is kept in the history, breaks no budget, and is one undo step', async () => {
  const { paravent, id, record, build } = await startBuilding()
  await build({ attributes: AVERAGE, skills: { dodge: 5, sneak: 8, search: 8 } })
  const dodge = { id, purchase: { kind: 'skill', skill: 'dodge' } }
  await paravent.call('advancement.buy', dodge)
  expect(await paravent.refusal('advancement.buy', dodge)).toEqual({
    code: 'advancement-too-dear',
    parameters: { name: 'Léa', cost: 5, pp: 1 },
  })
  expect((await paravent.call('builder.creation', { id })).budget.breaches).toEqual([])

  await paravent.call('history.undo')
  expect(await paravent.call('advancement.get', { id })).toMatchObject({ pp: 5, history: [] })
  await paravent.call('history.redo')
  await paravent.restart()
  expect(await paravent.call('advancement.get', { id })).toMatchObject({
    pp: 1,
    history: [{ from: 14, to: 15, cost: 4 }],
  })
  expect((await record()).character.skills.dodge).toBe(6)
})

test('the latest purchase can be refunded, unless the sheet has moved since', async () => {
  const { paravent, id, build } = await startBuilding()
  for (const skill of ['sneak', 'dodge'])
    await paravent.call('advancement.buy', { id, purchase: { kind: 'skill', skill } })
  await paravent.call('advancement.refund', { id })
  expect(await paravent.call('advancement.get', { id })).toMatchObject({
    pp: 4,
    history: [{ purchase: { skill: 'sneak' } }],
  })
  expect((await build({})).skills).toEqual({ sneak: 1 })
  await build({ skills: {} })
  expect((await paravent.refusal('advancement.refund', { id })).code).toBe('advancement-changed-since')
})
