import { UNHURT } from '@shared/characters/condition'
import { placeOf, type Fighter } from '../fight/fight'
import { judgeAgain, judgeWounds, setStatus } from '../fight/status'
import { note, type Table } from '../fight/table'
import { kyrosLeaving, losePv, woundStage } from './wounds'

/** Takes effect at once. A negative amount heals. */
export function changePv(table: Table, fighter: Fighter, pv: number): void {
  const before = woundStage(fighter.sheet, fighter.condition)
  fighter.condition = losePv(fighter.sheet, fighter.condition, pv)
  note(table, pv < 0 ? 'regains-pv' : 'loses-pv', fighter, undefined, Math.abs(pv))
  if (pv < 0) return judgeAgain(table, fighter)
  const stage = woundStage(fighter.sheet, fighter.condition)
  if (table.log && stage !== null && stage !== before && !fighter.condition.dead)
    note(table, `stage-${stage}`, fighter)
  judgeWounds(table, fighter)
}

/** Whether losing so many more PV would take a fighter out, counting those that they are about to lose. */
export function fallsTo(table: Table, fighter: Fighter, pv: number, stunning = false): boolean {
  const lost = stunning ? (fighter.stun?.pv ?? 0) : fighter.condition.pvLost + fighter.pendingPv
  return kyrosLeaving(fighter.sheet, { dead: false, pvLost: lost + pv }, table.game.houseRules) !== null
}

/** A stun weapon's PV are counted apart, and knock out where real ones would take out. */
function stun(table: Table, target: Fighter, pv: number): void {
  const knockedOut = fallsTo(table, target, pv, true)
  target.stun = {
    wounds: UNHURT.wounds,
    pv: (target.stun?.pv ?? 0) + pv,
    blows: (target.stun?.blows ?? 0) + 1,
  }
  note(table, 'loses-stun-pv', target, undefined, pv)
  if (knockedOut && !actsNow(table, target) && target.status !== 'down')
    setStatus(table, target, 'unconscious')
}

/** Whether a fighter shares the step of initiative that someone else is playing. */
function actsNow({ fight }: Table, fighter: Fighter): boolean {
  const turn = fight.turns[0]
  return (
    turn !== undefined &&
    turn.step !== null &&
    turn.unit !== fighter.unit &&
    placeOf(fight, fighter.unit).step === turn.step
  )
}

/** Damage from someone's action. It waits for the end of the step if the target acts at the same time. */
export function hurt(table: Table, target: Fighter, pv: number, stunning = false): void {
  if (stunning) return stun(table, target, pv)
  if (pv === 0 || !actsNow(table, target)) return changePv(table, target, pv)
  target.pendingPv += pv
  note(table, 'will-lose-pv', target, undefined, pv)
}

export function endStep(table: Table): void {
  for (const fighter of table.fight.fighters) {
    const pv = fighter.pendingPv
    fighter.pendingPv = 0
    if (pv > 0) changePv(table, fighter, pv)
    if (fighter.stun && fighter.status === 'active' && fallsTo(table, fighter, 0, true))
      setStatus(table, fighter, 'unconscious')
  }
}
