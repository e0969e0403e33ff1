import { expect, test } from 'vitest'
import { addFighter } from '../../support/add-fighter'
import { startCampaign } from '../../support/app'
import { addToParty } from '../../support/library'

const DAY = 24 * 60
const conditionOf = async (paravent, id) =>
  (await paravent.call('characters.get', { id })).character.condition

test('passing time applies exactly what was previewed, as one undo step', async () => {
  const paravent = await startCampaign('d6')
  const [id] = await addToParty(
    paravent,
    { condition: { wounds: { scratch: 2, serious: 1 }, energySpent: 2 } },
    { name: 'Unhurt' },
  )
  const { clock } = await paravent.call('campaign.get')
  const passage = {
    minutes: 7 * DAY,
    seed: 'week',
    choices: [{ characterId: id, test: 0, answer: { kind: 'result', value: 6 } }],
  }
  const preview = await paravent.call('time.preview', passage)
  expect(preview).toMatchObject([
    { characterId: id, after: { wounds: { scratch: 0, light: 1, serious: 0 }, energySpent: 0 } },
  ])
  expect(await conditionOf(paravent, id)).toEqual(preview[0].before)

  await paravent.call('time.pass', passage)
  expect(await conditionOf(paravent, id)).toEqual(preview[0].after)
  expect((await paravent.call('campaign.get')).clock).toBe(clock + 7 * DAY)
  expect((await paravent.call('journal.read', { sessionId: null })).map(({ event }) => event.type)).toEqual([
    'time-passed',
    'recovered',
  ])

  await paravent.call('history.undo')
  expect([await conditionOf(paravent, id), (await paravent.call('campaign.get')).clock]).toEqual([
    preview[0].before,
    clock,
  ])
})

test.each([
  ['d6', {}, 'Doc'],
  ['kyros', {}, 'Nimble'],
  ['kyros', { firstAid: 'best-skill' }, 'Doc'],
])('in %s under %o, the first healer offered is %s', async (ruleSet, houseRules, best) => {
  const paravent = await startCampaign(ruleSet, houseRules)
  await addFighter(paravent, 'Anyone')
  await addFighter(paravent, 'Doc', { skills: { medicine: 24 } })
  await addFighter(paravent, 'Nimble', { attributes: { agility: 18 } })
  expect((await paravent.call('care.healers'))[0].name).toBe(best)
})

test('a D6 healer tries once a day, against the difficulty of the level', async () => {
  const paravent = await startCampaign('d6')
  const [patientId, healerId] = await addToParty(
    paravent,
    { condition: { wounds: { mortal: 1 } } },
    { name: 'Doc' },
  )
  const visit = { patientId, healerId }
  const care = (outcome) => ({ ...visit, treatment: { kind: 'medicine' }, outcome })
  expect((await paravent.call('care.offers', visit))[0].test.difficulty).toBe(20)
  await paravent.call('care.give', care('critical'))
  expect((await paravent.call('care.offers', visit))[0]).toMatchObject({
    tried: true,
    test: { difficulty: 30 },
  })
  expect((await paravent.refusal('care.give', care('success'))).code).toBe('care-tried')
  await paravent.call('time.pass', { minutes: DAY, seed: '' })
  await paravent.call('care.give', care('success'))
  expect((await conditionOf(paravent, patientId)).wounds.mortal).toBe(1)
})

test.each([
  [{}, [5, 3, 6, 9], 'attribute'],
  [{ firstAid: 'best-skill', survivalDifficulty: 2 }, [2, 2, 3, 4], 'skill'],
])('KYROS care under %o is against %j', async (houseRules, difficulties, rated) => {
  const paravent = await startCampaign('kyros', houseRules)
  const [patientId, healerId] = await addToParty(
    paravent,
    { condition: { pvLost: 27, deathClock: 600 } },
    { name: 'Doc', skills: { medicine: 3 } },
  )
  const offers = await paravent.call('care.offers', { patientId, healerId })
  expect(offers.map(({ test }) => test.difficulty)).toEqual(difficulties)
  expect([offers[0].test.what, offers[1].test.what.rating.kind]).toEqual(['9', rated])
  await paravent.call('care.give', {
    patientId,
    healerId,
    treatment: { kind: 'survival' },
    outcome: 'success',
    sequel: 'A limp',
  })
  expect(await conditionOf(paravent, patientId)).toMatchObject({
    pvLost: 26,
    deathClock: null,
    sequels: ['A limp'],
  })
})

test('a roll from a sheet spends the library character’s own points', async () => {
  const paravent = await startCampaign('d6')
  const [id] = await addToParty(paravent, { condition: { pp: 1 } })
  const { character } = await paravent.call('characters.get', { id })
  const test = { what: { character, characterId: id, rating: { kind: 'attribute', attribute: 'agility' } } }
  const { roll, cyber } = await paravent.call('dice.roll', { test, answer: { kind: 'result', value: 9 } })
  const spending = { test, roll, cyber, use: 'pp', answer: { kind: 'result', value: 4 } }
  expect((await paravent.call('dice.spend', spending)).roll.total).toBe(13)
  expect((await paravent.refusal('dice.spend', spending)).code).toBe('nothing-to-spend')
})

test.each([
  [false, { light: 1, serious: 0 }],
  [true, { light: 1, serious: 1 }],
])('a rest test that real dice fail, with a wild 1: %s, leaves %o', async (wildOne, wounds) => {
  const paravent = await startCampaign('d6')
  const [characterId] = await addToParty(paravent, { condition: { wounds: { light: 1 } } })
  const choices = [{ characterId, test: 0, answer: { kind: 'result', value: 5, ones: Number(wildOne) } }]
  const [{ after }] = await paravent.call('time.preview', { minutes: 3 * DAY, seed: '', choices })
  expect(after.wounds).toMatchObject(wounds)
})

test('the death clock waits while the helper stays, and runs again once they leave', async () => {
  const paravent = await startCampaign('kyros')
  const [patientId] = await addToParty(paravent, {
    condition: { pvLost: 27, deathClock: 600, treatedStages: ['mortal'] },
  })
  const afterAMinute = async () => {
    await paravent.call('time.pass', { minutes: 1, seed: '' })
    return (await conditionOf(paravent, patientId)).deathClock
  }
  expect(await afterAMinute()).toBe(600)
  await paravent.call('care.give', {
    patientId,
    healerId: null,
    treatment: { kind: 'leave' },
    outcome: 'success',
  })
  expect(await afterAMinute()).toBe(540)
})
