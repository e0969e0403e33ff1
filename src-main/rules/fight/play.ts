import { refuse } from '@shared/failures/failure'
import type { Action } from '@shared/fight/command'
import { reachMedicalCare, runDeathClocks } from '../kyros/care'
import { fighterOf, isActive, playing } from './fight'
import { delay, giveTurn, reorder } from './order'
import { dealHarm } from './perils'
import { detach, join, remove } from './roster'
import { begin, endTurn, showTurn } from './rounds'
import { addEffect, changeSettings, overrule, untilOf } from './rulings'
import { setStatus } from './status'
import { note, requireRuleSet, type Table } from './table'
import { callTest } from './tests'
import { act, requireTurn } from './turn-actions'
import { canStillAct } from './turn-budget'

/** These change who is there and how they roll, so they may come before initiative. */
const BEFORE_INITIATIVE: Action['type'][] = ['begin', 'overrule', 'settings', 'join', 'remove', 'detach']

function perform(table: Table, action: Action): void {
  const { fight } = table
  const targets =
    'targetIds' in action ? [...new Set(action.targetIds)].map((id) => fighterOf(fight, id)) : []
  switch (action.type) {
    case 'begin':
      return begin(table)
    case 'end-turn':
      return endTurn(table)
    case 'delay':
      return delay(table)
    case 'test': {
      const fighter = fighterOf(fight, action.actorId)
      if (action.takesAction) requireTurn(fight, fighter)
      return callTest(table, fighter, action)
    }
    case 'harm':
      return dealHarm(table, targets, action.harm)
    case 'effect':
      return targets.forEach((target) => {
        addEffect(table, target, {
          text: action.text,
          dice: action.dice,
          until: untilOf(fight, action.lasts),
        })
        note(table, 'effect-starts', target, action.text)
      })
    case 'overrule':
      return targets.forEach((target) => overrule(table, target, action.changes))
    case 'settings':
      return changeSettings(table, action.changes)
    case 'reorder':
      return reorder(table, action.unit, action.by)
    case 'give-turn':
      return giveTurn(table, action.unit)
    case 'join':
      return join(table, action.squads)
    case 'detach':
      return detach(table, fighterOf(fight, action.targetId))
    case 'remove':
      return remove(table, targets)
    case 'side-quits':
      return fight.fighters
        .filter((fighter) => fighter.side === action.side && isActive(fighter))
        .forEach((fighter) => setStatus(table, fighter, action.status))
    case 'medical-care':
      requireRuleSet(table, 'kyros')
      return reachMedicalCare(table, fighterOf(fight, action.targetId))
    case 'pass-time':
      requireRuleSet(table, 'kyros')
      fight.waitedMinutes = (fight.waitedMinutes ?? 0) + action.minutes
      note(table, 'time-passes', null, undefined, action.minutes)
      return runDeathClocks(table, 60 * action.minutes)
    default: {
      const actor = fighterOf(fight, action.actorId)
      requireTurn(fight, actor)
      return act(table, actor, action)
    }
  }
}

/** Whether an action leaves nothing to do in the turn. A KYROS fighter may still want their simple action. */
function endsTurn(table: Table, action: Action): boolean {
  const members = playing(table.fight)
  if (members.length > 0 && !members.some(isActive)) return action.type !== 'end-turn'
  const wholeTurn =
    action.type === 'coordinate' ||
    action.type === 'full-defence' ||
    (action.type === 'aim' && table.game.ruleSet === 'd6')
  if (action.type === 'volley' && action.thenEnd) return true
  return (
    (wholeTurn || (action.type === 'attack' && action.thenEnd)) &&
    !members.some((member) => canStillAct(table, member))
  )
}

/** Plays one action on the table's fight. What the rules forbid is thrown as a refusal, and the copy is then lost. */
export function play(table: Table, action: Action): void {
  const { fight } = table
  if (fight.round === 0 && !BEFORE_INITIATIVE.includes(action.type)) refuse('fight-not-begun')
  perform(table, action)
  showTurn(fight)
  const stalled = fight.round > 0 && fight.turns.length === 0 && fight.fighters.some(isActive)
  if (stalled || endsTurn(table, action)) endTurn(table)
}
