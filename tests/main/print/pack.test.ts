import { expect, test } from 'vitest'
import { startCampaign } from '../../support/app'

test('a pack gathers the GM’s notes on shared pages, and keeps each handout apart', async () => {
  const paravent = await startCampaign()
  const session = await paravent.call('sessions.create', { name: 'First night' })
  const planned = async (note) => {
    const { id } = await paravent.call('notes.create', note)
    await paravent.call('sessions.addItem', { ...session, recordId: id })
    return id
  }
  const rumour = await planned({ name: 'Rumour' })
  const letter = await planned({ name: 'Letter', category: 'handout' })
  const ticket = await planned({ name: 'Ticket', category: 'handout' })
  const docks = await planned({ name: 'Docks' })
  expect(await paravent.call('print.pack', session)).toEqual([
    { kind: 'agenda', id: session.id },
    { kind: 'notes', ids: [rumour, docks] },
    { kind: 'handout', id: letter },
    { kind: 'handout', id: ticket },
  ])
})
