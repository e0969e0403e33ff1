import type { Input } from '@shared/contract/contract'
import { call } from '../api/call'
import { playAnswering, refresh } from '../api/changes'
import { peek, setLoaded } from '../api/queries'

export type FightCommandInput = Input<'fight.play'>['command']

/** Plays a command and shows its outcome, in one round trip. */
export function playStep(id: string, logSteps: number, command: FightCommandInput): Promise<void> {
  return playAnswering('fight.read', async () => {
    const frame = await call('fight.play', { id, command, reads: true })
    const earlier = peek('fight.read', { id, logSteps })?.log
    if (!frame || !earlier) return
    const log = [...earlier.filter(({ step }) => step < frame.step), ...frame.log].slice(-logSteps)
    refresh((name) => name === 'fight.preview')
    setLoaded('fight.read', { id, logSteps }, { ...frame, log })
  })
}
