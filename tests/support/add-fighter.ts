/** Adds a character to the open campaign's library, through the app's own procedures. */
export async function addFighter(
  paravent,
  name,
  { attributes = {}, inParty = true, rollsOwnDice = false, ...fields } = {},
) {
  const { id } = await paravent.call('builder.start', { name })
  const { revision, character } = await paravent.call('characters.get', { id })
  const sheet = { ...character, ...fields, attributes: { ...character.attributes, ...attributes } }
  await paravent.call('builder.update', { id, revision, sheet })
  await paravent.call('party.set', { id, inParty, rollsOwnDice })
  return id
}
