import { dealD6Damage } from '@main/rules/fight/harm'
import { expect, test } from 'vitest'
import { fightOf, squadOf } from '../../../support/fight'
import { characterOf, gameOf } from '../../../support/game'

const count = (value) => ({ kind: 'dice', dice: { kind: 'result', value, ones: 1 } })

test.each([
  [[], ['Bob', 'Wen', 'Léa']],
  [[{ id: 'combat-sense', rank: 3 }], ['Bob', 'Léa', 'Wen']],
])('a victim of an ambush with the traits %j plays in the order %j', (traits, order) => {
  const squads = [squadOf('Léa', { side: 'party', traits }), squadOf('Bob'), squadOf('Wen')]
  expect(fightOf('kyros', squads, { ambushers: 'foes', initiative: [3, 4, 2].map(count) }).queue()).toEqual(
    order,
  )
})

test.each([
  [[], 6],
  [[{ id: 'hardiness', rank: 1 }], 5],
])('with Constitution 9 and the traits %j, a fall or a crash for 15 costs %i PV', (traits, pv) => {
  const fight = fightOf('kyros', [squadOf('Léa', { side: 'party', traits }), squadOf('Bob')])
  const { log } = fight.play(
    { type: 'harm', targetIds: [fight.id('Léa')], harm: { kind: 'fall', metres: 6 } },
    [15],
  )
  expect(fight.who('Léa').condition.pvLost).toBe(pv)
  expect(log.find(({ type }) => type === 'damage').modifiers.map(({ pips }) => pips)).toEqual([
    15,
    -9,
    ...traits.map(() => -1),
  ])
  const rider = characterOf({ traits })
  expect(dealD6Damage(rider, rider.condition, 15, gameOf('kyros'), () => 0).pv).toBe(pv)
})
