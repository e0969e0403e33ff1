import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'
import { addToParty } from '../../support/library'

const GRENADE = 'fragmentation-grenade'

/** A fight between Léa and Bob, 10 m apart, in which it is Léa's turn. */
async function duel(ruleSet, weapons, ...others) {
  const paravent = await startCampaign(ruleSet, { energy: 0 })
  const [lea, bob, ...leftOut] = await addToParty(paravent, { weapons }, { name: 'Bob' }, ...others)
  const lines = [{ source: { kind: 'library', characterId: bob } }]
  const { id } = await paravent.call('fight.improvise', {
    name: 'Dock',
    encounter: { lines, party: { leftOut } },
  })
  const send = (command) => paravent.call('fight.play', { id, command })
  const fightersOf = async (scene) =>
    (await paravent.call('fight.read', scene)).view.units.flatMap((unit) => unit.fighters)
  const fighters = await fightersOf({ id })
  const [actorId, targetId] = [lea, bob].map(
    (own) => fighters.find(({ characterId }) => characterId === own).id,
  )
  await send({ type: 'play', action: { type: 'give-turn', unit: actorId } })
  return {
    paravent,
    id,
    lea,
    leftOut,
    send,
    sheetOf: async (own) => (await paravent.call('characters.get', { id: own })).character,
    /** Léa attacks with these totals, and the app rolls whatever is left. */
    async attack(weapon, ...totals) {
      await send({
        type: 'play',
        byHand: true,
        action: { type: 'attack', actorId, targetId, options: { weapon } },
      })
      for (const value of totals)
        await send({ type: 'answer', answer: { kind: 'dice', dice: { kind: 'result', value } } })
      if ((await paravent.call('fight.read', { id })).view.pending) await send({ type: 'roll-the-rest' })
    },
    async bobInNextFight() {
      const entrants = await paravent.call('scenes.leavers', { id })
      const next = await paravent.call('fight.improvise', { name: 'Roof', entrants })
      return (await fightersOf(next)).find(({ label }) => label === 'Bob')
    },
  }
}

test.each([
  [10, { serious: 1 }, 'active'],
  [16, { mortal: 1 }, 'unconscious'],
])('a stunning hit by %i goes on to the next fight as %o, %s', async (margin, wounds, status) => {
  const fight = await duel('d6', ['stun-pistol'])
  await fight.attack('stun-pistol', 20, 5, 5 + margin, 5)
  expect(await fight.bobInNextFight()).toMatchObject({ stun: { wounds, blows: 1 }, status })
})

test('the knock-out track goes through a chase', async () => {
  const { paravent, id, attack } = await duel('d6', ['stun-pistol'])
  await attack('stun-pistol', 20, 5, 15, 5)
  const plan = await paravent.call('chase.draft', { fromSceneId: id })
  const chase = await paravent.call('chase.start', { name: 'Run', plan })
  const bob = (await paravent.call('scenes.leavers', chase)).find(({ label }) => label === 'Bob')
  expect(bob.stun).toMatchObject({ wounds: { serious: 1 }, blows: 1 })
})

test('a thrown grenade is listed, comes off the sheet, and comes back with undo', async () => {
  const { paravent, id, lea, attack, sheetOf } = await duel('d6', [GRENADE, 'revolver', GRENADE])
  await attack(GRENADE)
  const { changes } = await paravent.call('fight.ending', { id })
  expect(changes.find(({ characterId }) => characterId === lea).thrown).toMatchObject([{ id: GRENADE }])
  await paravent.call('fight.end', { id })
  expect((await sheetOf(lea)).weapons).toEqual(['revolver', GRENADE])
  await paravent.call('history.undo')
  expect((await sheetOf(lea)).weapons).toHaveLength(3)
})

test('minutes that go by in a fight also count for the dying who are not in it', async () => {
  const dying = { name: 'Ada', condition: { pvLost: 27, deathClock: 600 } }
  const { paravent, id, leftOut, send, sheetOf } = await duel('kyros', [], dying)
  await send({ type: 'play', action: { type: 'pass-time', minutes: 5 } })
  const { round } = (await paravent.call('fight.read', { id })).view
  await paravent.call('fight.end', { id })
  expect((await sheetOf(leftOut[0])).condition.deathClock).toBe(300 - 6 * round)
})
