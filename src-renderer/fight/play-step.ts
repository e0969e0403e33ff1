import type { Input } from '@shared/contract/contract'
import type { FighterView, FightView } from '@shared/fight/view'
import { call } from '../api/call'
import { playAnswering, refresh } from '../api/changes'
import { peek, queryClient, setLoaded } from '../api/queries'

export type FightCommandInput = Input<'fight.play'>['command']

/** Puts back the fighters who came as bare ids. */
function filledIn(view: FightView<FighterView | string>, before: FightView): FightView {
  const known = new Map(
    before.units.flatMap(({ fighters }) => fighters.map((fighter) => [fighter.id, fighter])),
  )
  const whole = (fighter: FighterView | string) =>
    typeof fighter === 'string' ? (known.get(fighter) ?? []) : fighter
  return { ...view, units: view.units.map((unit) => ({ ...unit, fighters: unit.fighters.flatMap(whole) })) }
}

/** Plays a command and shows its outcome, in one round trip if the screen was up to date. */
export function playStep(id: string, logSteps: number, command: FightCommandInput): Promise<void> {
  return playAnswering('fight.read', async () => {
    const read = { id, logSteps }
    const before = peek('fight.read', read)
    const frame = await call('fight.play', { id, command, shown: before?.step })
    refresh((name) => name === 'fight.preview')
    if (!frame || !before) return queryClient.refetchQueries({ queryKey: ['fight.read', read] })
    const log = [...before.log, ...frame.log].slice(-logSteps)
    setLoaded('fight.read', read, { ...frame, view: filledIn(frame.view, before.view), log })
  })
}
