import { refuse } from '@shared/failures/failure'
import { MAX_ACTIONS } from '@shared/fight/attack-options'
import type { Fighter } from './fight'
import { note, type Table } from './table'

/** How many major actions a fighter could still take. A D6 turn can grow until its first test. */
export function majorsPossible({ game }: Table, fighter: Fighter): number {
  if (game.ruleSet === 'kyros') return 1 - fighter.used
  return (fighter.committed ? fighter.declared : MAX_ACTIONS) - fighter.used
}

/** In KYROS the major action can serve as a second simple one. */
export function simplesPossible(table: Table, fighter: Fighter): number {
  return majorsPossible(table, fighter) + Number(table.game.ruleSet === 'kyros' && !fighter.simpleUsed)
}

/** Whether a fighter still has the turn's main action before them. Moving or reloading first does not use it up. */
export function canStillAct(table: Table, fighter: Fighter): boolean {
  return fighter.status === 'active' && majorsPossible(table, fighter) > 0
}

function spend(table: Table, fighter: Fighter, actions: number): void {
  if (actions > majorsPossible(table, fighter)) refuse('fight-no-action', { name: fighter.label })
  fighter.used += actions
  if (fighter.used > fighter.declared) fighter.declared = fighter.used
}

export function spendMajor(table: Table, fighter: Fighter, actions = 1): void {
  spend(table, fighter, actions)
  fighter.exerted = true
}

/** D6 knows one kind of action. */
export function spendSimple(table: Table, fighter: Fighter): void {
  if (table.game.ruleSet === 'kyros' && !fighter.simpleUsed) fighter.simpleUsed = true
  else spend(table, fighter, 1)
}

export function spendWholeTurn(fighter: Fighter): void {
  if (fighter.used > 0) refuse('fight-whole-turn', { name: fighter.label })
  fighter.used = fighter.declared = 1
  fighter.committed = true
}

export function declare(table: Table, fighter: Fighter, actions: number): void {
  if (fighter.committed) refuse('fight-declared')
  fighter.declared = Math.max(actions, fighter.used)
  note(table, 'declares', fighter, undefined, fighter.declared)
}

export function refreshTurn(fighter: Fighter): void {
  fighter.declared = 1
  fighter.used = fighter.actedEarly ? 1 : 0
  fighter.committed = fighter.actedEarly
  fighter.simpleUsed = false
  fighter.freeMetres = 0
  fighter.actedEarly = fighter.surprised = fighter.dodging = fighter.fullDefence = false
  fighter.guard = null
}
