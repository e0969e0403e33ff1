import type { Input } from '@shared/contract/contract'
import type { FightUpdate } from '@shared/contract/fight'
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

/** Shows a step's outcome, in one round trip if the screen was up to date. Returns whether its log is whole. */
async function show(
  read: { id: string; logSteps: number },
  step: (shown?: number) => Promise<FightUpdate | null>,
): Promise<boolean> {
  const before = peek('fight.read', read)
  const frame = await step(before?.step)
  refresh((name) => name === 'fight.preview')
  if (!frame || !before) {
    await queryClient.refetchQueries({ queryKey: ['fight.read', read] })
    return true
  }
  const log = [...before.log.filter(({ step }) => step < frame.step), ...frame.log].slice(-read.logSteps)
  setLoaded('fight.read', read, { ...frame, view: filledIn(frame.view, before.view), log })
  return frame.step > before.step
}

export function playStep(id: string, logSteps: number, command: FightCommandInput): Promise<void> {
  return playAnswering('fight.read', () =>
    show({ id, logSteps }, (shown) => call('fight.play', { id, command, shown })),
  )
}

export function moveStep(id: string, logSteps: number, by: -1 | 1): Promise<void> {
  return playAnswering('fight.read', () =>
    show({ id, logSteps }, (shown) => call('fight.move', { id, by, shown })),
  )
}
