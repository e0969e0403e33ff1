import type { Game } from '@shared/campaigns/game'
import type { DiceAnswer, DiceRequest } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { FightEntry, FightEvent, Purpose } from '@shared/fight/log'
import type { Answer, Question } from '@shared/fight/question'
import type { Text } from '@shared/text'
import type { DiceSource } from '../dice/random'
import type { Fight, Fighter } from './fight'

/** All that a rule needs to resolve an action. A simulation has nobody to ask and keeps no log. */
export interface Table {
  fight: Fight
  game: Game
  dice: DiceSource
  ask: ((question: Question) => Answer) | null
  /** Whether every roll waits for typed dice, and not only those of the players who roll their own. */
  byHand: boolean
  log: FightEntry[] | null
}

export function silentTable(fight: Fight, game: Game, dice: DiceSource): Table {
  return { fight, game, dice, ask: null, byHand: false, log: null }
}

export function note(
  table: Table,
  event: FightEvent,
  who: Pick<Fighter, 'id' | 'label'> | null,
  what?: Text,
  amount?: number,
): void {
  table.log?.push({ type: 'event', event, who: who?.label ?? '', whoId: who?.id ?? '', what, amount })
}

/** Whether a roll waits for real dice. Null stands for dice that are nobody's. */
export function rollsByHand(table: Table, fighter: Fighter | null): boolean {
  return table.ask !== null && (table.byHand || fighter?.rollsOwnDice === true)
}

/** Waits for the real dice of a roll on which no fate point can be spent. */
export function askForDice(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  request: DiceRequest,
  rating?: Text,
): DiceAnswer {
  const answer = table.ask?.({
    kind: 'dice',
    fighterId: fighter.id,
    who: fighter.label,
    purpose,
    rating,
    request,
    offersFate: false,
  })
  return answer?.kind === 'dice' ? answer.dice : refuse('fight-wrong-answer')
}

export function isOpenRoll({ fight }: Table, fighter: Fighter | null): boolean {
  return fighter !== null && !fighter.hidden && (fighter.side === 'party' || fight.settings.foesRollOpenly)
}

/** The GM's words for a critical hit or a sequel; empty for the default. */
export function askText(table: Table, kind: 'critical' | 'sequel', fighter: Fighter): string {
  const answer = table.ask?.({ kind, fighterId: fighter.id, who: fighter.label })
  if (!answer) return ''
  return answer.kind === 'text' ? answer.text : refuse('fight-wrong-answer')
}

export function requireRuleSet(table: Table, ruleSet: Game['ruleSet']): void {
  if (table.game.ruleSet !== ruleSet) refuse(ruleSet === 'd6' ? 'fight-d6-only' : 'fight-kyros-only')
}
