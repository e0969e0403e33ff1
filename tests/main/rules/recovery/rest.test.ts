import { passTime } from '@main/rules/recovery/rest'
import { restChoiceSchema } from '@shared/party/time'
import { describe, expect, test } from 'vitest'
import { characterOf, gameOf } from '../../../support/game'
import { scriptedDice } from '../../../support/scripted-dice'

const DAY = 24 * 60
const WEEK = 7 * DAY

function rest(game, condition, minutes, faces = [], { rests = true, choice = {}, ...sheet } = {}) {
  const source = scriptedDice(faces)
  const rested = passTime(
    characterOf({ condition, ...sheet }),
    minutes,
    rests,
    () => ({ ...restChoiceSchema.parse(choice), source }),
    game,
  )
  expect(source.left).toEqual([])
  return rested
}

describe('D6', () => {
  const D6 = gameOf('d6')

  test('scratches clear in minutes, also under a worse wound', () => {
    expect(rest(D6, { wounds: { scratch: 5, serious: 1 } }, 5).condition.wounds).toEqual({
      scratch: 0,
      light: 0,
      serious: 1,
      mortal: 0,
    })
  })

  test.each([
    [{ light: 2 }, 3 * DAY, [2, 2, 2], [1, 2, 2], {}],
    [{ serious: 1 }, WEEK, [2, 2, 2], [1, 2, 2], { light: 1 }],
    [{ mortal: 1 }, 2 * WEEK, [3, 3, 2], [3, 2, 2], { serious: 1 }],
    [{ mortal: 2 }, 5 * WEEK, [3, 3, 2], [3, 2, 2], { mortal: 1 }],
  ])('%o is tested after %i minutes, with no wound penalty', (wounds, minutes, passing, failing, better) => {
    const none = { scratch: 0, light: 0, serious: 0, mortal: 0 }
    expect(rest(D6, { wounds }, minutes - 1)).toMatchObject({ tests: [], minutesToNext: 1 })
    expect(rest(D6, { wounds }, minutes, passing).condition.wounds).toEqual({ ...none, ...better })
    expect(rest(D6, { wounds }, minutes, failing)).toMatchObject({
      condition: { wounds },
      minutesToNext: minutes,
    })
  })

  test('a critical failure worsens a level, and kills at the last', () => {
    expect(rest(D6, { wounds: { light: 1 } }, 3 * DAY, [2, 2, 1]).condition.wounds.serious).toBe(1)
    expect(rest(D6, { wounds: { mortal: 2 } }, 5 * WEEK, [2, 2, 1]).condition.dead).toBe(true)
  })

  test('rest adds up over several passages, and runs through several levels in one', () => {
    const { condition } = rest(D6, { wounds: { serious: 1 } }, 4 * DAY)
    expect(rest(D6, condition, 6 * DAY, [4, 4, 4, 4, 4, 4]).condition).toMatchObject({
      wounds: { light: 0, serious: 0 },
      restedMinutes: 0,
    })
  })

  test('accelerated healing adds a die', () => {
    const { tests } = rest(D6, { wounds: { light: 1 } }, 3 * DAY, [1, 1, 2, 2], {
      traits: [{ id: 'accelerated-healing', rank: 3 }],
    })
    expect(tests[0].effect).toBe('improved')
  })

  const spending = (use) => ({ choice: { points: [{ use, answer: { kind: 'auto' } }] } })

  test('a PP turns a failed rest test into a success, and is gone', () => {
    const { condition } = rest(D6, { wounds: { light: 1 }, pp: 2 }, 3 * DAY, [1, 2, 2, 1], spending('pp'))
    expect(condition).toMatchObject({ wounds: { light: 0 }, pp: 1 })
  })

  test('the energy that the nights gave back cancels a wild 1, which would have worsened the wound', () => {
    const worn = { wounds: { light: 1 }, energySpent: 3 }
    const { condition } = rest(D6, worn, 3 * DAY, [2, 2, 1], spending('cancel-wild'))
    expect(condition).toMatchObject({ wounds: { light: 1, serious: 0 }, energySpent: 1 })
  })

  test('a fate point doubles the rest test’s dice', () => {
    const fated = { choice: { fate: true } }
    const { condition } = rest(D6, { wounds: { light: 1 }, fate: 1 }, 3 * DAY, [1, 1, 1, 1, 1, 2], fated)
    expect(condition).toMatchObject({ wounds: { light: 0 }, fate: 0 })
  })

  test('a night restores energy and clears cyberpsychosis, but not malfunction', () => {
    const worn = { energySpent: 2, psychosis: 5, malfunction: 1 }
    expect(rest(D6, worn, 60).condition).toMatchObject(worn)
    expect(rest(D6, worn, 8 * 60).condition).toMatchObject({ energySpent: 0, psychosis: 0, malfunction: 1 })
    expect(rest(D6, worn, 8 * 60, [], { rests: false }).condition).toMatchObject(worn)
  })
})

describe('KYROS', () => {
  const KYROS = gameOf('kyros')

  test('each whole week gives Constitution PV back, unless the house rule is off', () => {
    const lost = (minutes, game = KYROS) => rest(game, { pvLost: 20 }, minutes).condition.pvLost
    expect([lost(WEEK - 1), lost(WEEK), lost(3 * WEEK)]).toEqual([20, 11, 0])
    expect(lost(WEEK, gameOf('kyros', { weeklyRecovery: 'none' }))).toBe(20)
  })

  test('accelerated healing gives back 3 more PV a week', () => {
    const traits = [{ id: 'accelerated-healing', rank: 3 }]
    expect(rest(KYROS, { pvLost: 20 }, WEEK, [], { traits }).condition.pvLost).toBe(8)
  })

  test('the death clock runs out, unless first aid has stopped it', () => {
    const dying = { pvLost: 27, deathClock: 18 * 60 }
    expect(rest(KYROS, dying, 17).condition).toMatchObject({ dead: false, deathClock: 60 })
    expect(rest(KYROS, dying, 18).condition.dead).toBe(true)
    expect(rest(KYROS, { ...dying, treatedStages: ['mortal'] }, WEEK).condition).toMatchObject({
      dead: false,
      pvLost: 27,
    })
  })
})
