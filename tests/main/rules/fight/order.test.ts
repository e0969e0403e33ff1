import { expect, test } from 'vitest'
import { fightOf, squadOf } from '../../../support/fight'
import { refusalOf } from '../../../support/game'

const armed = { weapons: ['revolver'], position: 10 }
const trio = () =>
  fightOf(
    'd6',
    [squadOf('Ann', { side: 'party' }), squadOf('Bob', armed), squadOf('Cy', { side: 'third', ...armed })],
    { initiative: [15, 10, 5] },
  )

test('removing a fighter above the one who plays leaves the turn where it is', () => {
  const fight = trio()
  fight.next()
  fight.play({ type: 'remove', targetIds: [fight.id('Ann')] })
  expect(fight.queue()).toEqual(['Bob', 'Cy'])
  fight.play({ type: 'remove', targetIds: [fight.id('Bob')] })
  expect(fight.queue()).toEqual(['Cy'])
})

test('only whoever is playing can act, until the GM gives the turn', () => {
  const fight = trio()
  const aim = () => fight.play({ type: 'move', actorId: fight.id('Cy'), to: 11 })
  expect(refusalOf(aim)).toBe('fight-not-their-turn')
  fight.play({ type: 'give-turn', unit: fight.id('Cy') })
  expect(refusalOf(aim)).toBeNull()
  expect(fight.queue()).toEqual(['Cy', 'Ann', 'Bob'])
})

test('a new order gives nobody a second turn', () => {
  const fight = trio()
  fight.next()
  fight.play({ type: 'reorder', unit: fight.id('Ann'), by: 1 })
  expect(fight.queue()).toEqual(['Bob', 'Cy'])
  fight.next(2)
  expect(fight.queue()).toEqual(['Bob', 'Ann', 'Cy'])
})

test('reinforcements play this round only if their place is still to come, and carry the numbering on', () => {
  const fight = trio()
  fight.next()
  fight.play({ type: 'join', squads: [squadOf('Thug', { count: 2 })] }, [12])
  fight.play({ type: 'join', squads: [squadOf('Thug', { count: 2 })] }, [7])
  expect(fight.queue()).toEqual(['Bob', 'Thug 3', 'Cy'])
})

test('each target owns its condition, which lasts whole rounds or until a turn', () => {
  const fight = trio()
  const texts = (name) => fight.who(name).effects.map(({ text }) => text)
  fight.next()
  fight.play({
    type: 'effect',
    targetIds: [fight.id('Ann'), fight.id('Cy')],
    text: 'Blind',
    lasts: { kind: 'rounds', rounds: 1 },
  })
  fight.play({
    type: 'effect',
    targetIds: [fight.id('Ann')],
    text: 'Deaf',
    lasts: { kind: 'turn', unit: fight.id('Ann') },
  })
  fight.set('Cy', { effects: [] })
  fight.next()
  expect(texts('Ann')).toEqual(['Blind', 'Deaf'])
  fight.next()
  expect(texts('Ann')).toEqual(['Blind'])
  fight.next()
  expect(texts('Ann')).toEqual([])
})

test('a group attacks in one step, spread over its foes, and its members are hurt apart', () => {
  const party = ['Ann', 'Max'].map((name) => squadOf(name, { side: 'party' }))
  const fight = fightOf('d6', [squadOf('Thug', { ...armed, tier: 'extra', count: 3 }), ...party])
  const { log } = fight.act('volley', { thenEnd: true }, [3, 9, 3, 9, 3, 9])
  expect(log.flatMap(({ whom }) => whom ?? [])).toEqual(['Ann', 'Max', 'Ann'])
  expect(fight.queue()[0]).toBe('Ann')
  fight.play({ type: 'harm', targetIds: [fight.id('Thug 2')], harm: { kind: 'points', amount: 10 } }, [9])
  expect(fight.fight.fighters.slice(0, 3).map(({ status }) => status)).toEqual([
    'active',
    'eliminated',
    'active',
  ])
})

test('a whole side flees, and the others play on', () => {
  const fight = trio()
  fight.play({ type: 'side-quits', side: 'party', status: 'fled' })
  fight.next(2)
  expect([fight.fight.round, fight.queue()]).toEqual([2, ['Bob', 'Cy']])
})

test('clearing a wound by hand puts an extra back in the fight', () => {
  const fight = fightOf('d6', [squadOf('Ann', { side: 'party' }), squadOf('Bob', { tier: 'extra' })])
  fight.set('Bob', { condition: { wounds: { light: 1 } } })
  expect(fight.who('Bob').status).toBe('eliminated')
  fight.set('Bob', { condition: {} })
  expect(fight.who('Bob').status).toBe('active')
})
