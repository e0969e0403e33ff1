import { describe, expect, test } from 'vitest'
import { fightOf, squadOf } from '../../../support/fight'

const duel = (ruleSet, lea = {}, options = {}) =>
  fightOf(
    ruleSet,
    [squadOf('Léa', { side: 'party', weapons: ['revolver'], ...lea }), squadOf('Bob', { position: 10 })],
    options,
  )

describe('the log says what the GM changed', () => {
  const changesOf = (fight, changes) => fight.set('Léa', changes).log[0].changes

  test('status, position and cover', () => {
    expect(
      changesOf(duel('d6'), { status: 'surrendered', position: 4, cover: 50, side: 'party' }),
    ).toMatchObject([
      { kind: 'status', from: 'active', to: 'surrendered' },
      { figure: 'position', from: 0, to: 4 },
      { figure: 'cover', from: 0, to: 50 },
    ])
  })

  test('wounds, PV and points', () => {
    expect(changesOf(duel('d6'), { condition: { wounds: { serious: 1 }, pp: 2 } })).toMatchObject([
      { figure: 'serious', from: 0, to: 1 },
      { figure: 'pp', from: 0, to: 2 },
    ])
    expect(changesOf(duel('kyros'), { condition: { pvLost: 5 } })).toMatchObject([
      { figure: 'pv', from: 27, to: 22 },
    ])
  })

  test('ammunition, a jam, and a condition that is lifted', () => {
    const fight = duel('kyros')
    fight.play({ type: 'effect', targetIds: [fight.id('Léa')], text: 'Blinded', lasts: null })
    const changes = { jammed: ['revolver'], fired: [{ weapon: 'revolver', rounds: 2 }], effects: [] }
    expect(changesOf(fight, changes)).toMatchObject([
      { state: 'jammed', what: { en: 'Revolver' }, holds: true },
      { figure: 'ammunition', from: 6, to: 4 },
      { state: 'effects', what: 'Blinded', holds: false },
    ])
  })

  test('the light', () => {
    const { log } = duel('d6').play({ type: 'settings', changes: { light: 'dim', smoke: 'none' } })
    expect(log[0].changes).toEqual([{ kind: 'light', to: 'dim' }])
  })
})

test.each(['d6', 'kyros'])('in %s, each side of a test is asked for its skill by name', (ruleSet) => {
  const fight = duel(ruleSet)
  const against = { kind: 'fighter', id: fight.id('Bob'), tested: { kind: 'skill', skill: 'search' } }
  const { questions } = fight.act('test', { tested: { kind: 'skill', skill: 'sneak' }, against }, [3, 2])
  expect(questions.map(({ rating }) => rating.en)).toEqual(['Sneak', 'Search'])
})

test('a grenade’s preview names those in each ring, and marks the thrower’s side', () => {
  const fight = fightOf('d6', [
    squadOf('Léa', { side: 'party', weapons: ['fragmentation-grenade', 'revolver'] }),
    squadOf('Bob', { position: 16 }),
    squadOf('Close', { side: 'party', position: 13 }),
    squadOf('Near', { position: 20 }),
    squadOf('Safe', { side: 'party', position: -1 }),
  ])
  expect(fight.odds('Bob', { weapon: 'fragmentation-grenade' }).caught).toEqual([
    { label: 'Bob', ring: 0, ally: false },
    { label: 'Close', ring: 0, ally: true },
    { label: 'Near', ring: 1, ally: false },
    { label: 'Léa', ring: 2, ally: true },
  ])
  expect(fight.odds('Bob', { weapon: 'revolver' }).caught).toEqual([])
})

test.each([
  [27, 27],
  [54, 53],
])('someone dead at %i PV lost, whom the GM brings back, is dying again at %i', (pvLost, after) => {
  const fight = duel('kyros', { condition: { pvLost, dead: true } }, { initiative: [1] })
  fight.set('Léa', { status: 'down' })
  expect(fight.who('Léa').condition).toMatchObject({ dead: false, pvLost: after, deathClock: 18 * 60 })
})

test('a result that a full row moves up says so', () => {
  const harm = (scratch) => {
    const fight = duel('d6', { condition: { wounds: { scratch } } })
    return fight.play(
      { type: 'harm', targetIds: [fight.id('Léa')], harm: { kind: 'points', amount: 5 } },
      [9],
    ).events
  }
  expect(harm(7)).toEqual(['takes-damage', 'scratch'])
  expect(harm(8)).toEqual(['takes-damage', 'moves-up', 'light'])
})

test('the log tells of a death clock that typed PV start, and of its end', () => {
  const fight = duel('kyros')
  expect(fight.set('Léa', { condition: { pvLost: 27 } }).events).toEqual([
    'overruled',
    'stage-mortal',
    'down',
  ])
  expect(fight.play({ type: 'pass-time', minutes: 18 }).events).toEqual([
    'time-passes',
    'clock-runs-out',
    'dead',
  ])
})

test('a cyber 1 can still be cancelled once another point has won the test', () => {
  const fight = duel(
    'd6',
    { implants: ['targeting-eye'], condition: { pp: 1 } },
    { houseRules: { energy: 1 } },
  )
  const shot = {
    tested: { kind: 'skill', skill: 'marksmanship' },
    against: { kind: 'difficulty', value: 10 },
  }
  const called = { kind: 'dice', dice: { kind: 'result', value: 9, cyber: 1 } }
  const spend = (use) => ({ kind: 'points', use })
  expect(fight.act('test', shot, [called, spend('pp'), 2, spend('cancel-cyber')]).events).toContain('passes')
  expect(fight.who('Léa').condition).toMatchObject({ pp: 0, energySpent: 1, malfunction: 0 })
})

test('Medicine in a fight treats a hit limb that has no wound left', () => {
  const fight = duel('d6', { condition: { disabledLimbs: ['leg'] } })
  fight.act('care', { targetId: fight.id('Léa') }, [10])
  expect(fight.who('Léa').condition.disabledLimbs).toEqual([])
})
