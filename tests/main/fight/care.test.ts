import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'
import { addToParty } from '../../support/library'

/** A patient and a healer, whose attempt at care has just failed in a fight that is now over. */
async function afterFailedCare(ruleSet, condition) {
  const paravent = await startCampaign(ruleSet, { energy: 0 })
  const [patientId, healerId] = await addToParty(paravent, { condition }, { name: 'Doc' })
  const { id } = await paravent.call('fight.improvise', { name: 'Dock', encounter: {} })
  const send = (command) => paravent.call('fight.play', { id, command })
  await send({ type: 'play', action: { type: 'begin' } })
  const fighters = (await paravent.call('fight.read', { id })).view.units.flatMap((unit) => unit.fighters)
  const [targetId, actorId] = [patientId, healerId].map(
    (own) => fighters.find(({ characterId }) => characterId === own).id,
  )
  await send({ type: 'play', action: { type: 'give-turn', unit: actorId } })
  await send({ type: 'play', byHand: true, action: { type: 'care', actorId, targetId } })
  await send({ type: 'answer', answer: { kind: 'dice', dice: { kind: 'result', value: 2 } } })
  await paravent.call('fight.end', { id })
  const tried = async () =>
    (await paravent.call('care.offers', { patientId, healerId })).map((offer) => offer.tried)
  return { paravent, patientId, tried }
}

test.each([
  ['d6', { wounds: { light: 1 } }, [true]],
  ['kyros', { pvLost: 18 }, [true, false]],
])(
  'in %s, care that was tried in a fight cannot be tried again after it',
  async (ruleSet, condition, expected) => {
    expect(await (await afterFailedCare(ruleSet, condition)).tried()).toEqual(expected)
  },
)
