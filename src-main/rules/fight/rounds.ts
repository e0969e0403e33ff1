import { refuse } from '@shared/failures/failure'
import type { Place, Turn } from '@shared/fight/state'
import { compareD6Places, d6Initiative, rollSurprise } from '../d6/initiative'
import { runDeathClocks } from '../kyros/care'
import { endStep } from '../kyros/damage'
import { rollKyrosOrder } from '../kyros/initiative'
import { KYROS_ROUND_SECONDS } from '../kyros/wounds'
import { isActive, membersOf, placeOf, playing, type Fight } from './fight'
import { sufferPerils } from './perils'
import { note, type Table } from './table'
import { canStillAct, refreshTurn } from './turn-budget'

function rollD6Order(table: Table): void {
  const { fight } = table
  for (const place of fight.order) {
    const roller = membersOf(fight, place.unit).find(isActive)
    if (roller) place.score = d6Initiative(table, roller)
  }
  fight.order.sort((a, b) => compareD6Places(table, a, b))
}

export function turnOf({ round }: Fight, place: Place): Turn {
  return { unit: place.unit, step: place.lastInRound === round ? null : place.step, kind: 'usual' }
}

/** The places in the order that this round plays them. */
export function orderOfRound({ order, round }: Fight): Place[] {
  return [
    ...order.filter((place) => place.lastInRound !== round),
    ...order.filter((place) => place.lastInRound === round),
  ]
}

function openRound(table: Table): void {
  const { fight } = table
  const rerolls =
    fight.round > 0 && table.game.ruleSet === 'd6' && table.game.houseRules.initiative === 'each-round'
  if (rerolls) fight.seen = { order: orderOfRound(fight).map(({ unit }) => unit), ...fight.seen }
  fight.round++
  table.log?.push({ type: 'round', round: fight.round })
  if (rerolls) rollD6Order(table)
  fight.turns = orderOfRound(fight).map((place) => turnOf(fight, place))
}

function closeRound(table: Table): void {
  if (table.game.ruleSet === 'kyros') runDeathClocks(table, KYROS_ROUND_SECONDS)
  for (const fighter of table.fight.fighters) {
    sufferPerils(table, fighter)
    fighter.exerted = false
  }
}

/** Ends the conditions that were to last until this turn, or until one that never came. */
function endEffects(table: Table, unit: string): void {
  const { round, fighters, index } = table.fight
  if (!index.timedEffects) return
  for (const fighter of fighters) {
    for (const effect of fighter.effects) {
      const { until } = effect
      if (!until || until.round > round || (until.round === round && until.unit !== unit)) continue
      fighter.effects = fighter.effects.filter((other) => other !== effect)
      note(table, 'effect-ends', fighter, effect.text)
    }
  }
}

/** Starts the turn at the head of the queue, and tells whether anyone can play it. */
export function openTurn(table: Table, { unit, kind }: Turn, granted = false): boolean {
  const { fight } = table
  const members = membersOf(fight, unit)
  if (kind !== 'delayed') endEffects(table, unit)
  for (const member of members) refreshTurn(member)
  if (!granted && members.length > 0 && placeOf(fight, unit).skipsRound === fight.round) return false
  return members.some((member) => canStillAct(table, member))
}

/** Lets the players see whose turn it is, unless that would give a hidden fighter away. */
export function showTurn(fight: Fight): void {
  const shown = playing(fight).find((fighter) => !fighter.hidden)
  if (shown) fight.seen = { round: fight.round, unit: shown.unit }
}

/** Goes to the next turn that someone can play. With nobody standing, one round passes and the last turn stays. */
export function advance(table: Table, lastStep: number | null): void {
  const { fight } = table
  let step = lastStep
  for (let opened = 0; ;) {
    const turn = fight.turns[0]
    if (step !== null && turn?.step !== step) endStep(table)
    if (turn) {
      if (openTurn(table, turn)) return showTurn(fight)
      step = turn.step
      fight.turns.shift()
      continue
    }
    if (opened++ > 0 && !fight.fighters.some(isActive)) return
    step = null
    closeRound(table)
    openRound(table)
  }
}

export function endTurn(table: Table): void {
  advance(table, table.fight.turns.shift()?.step ?? null)
}

/** Rolls surprise and initiative, and starts the first turn. */
export function begin(table: Table): void {
  const { fight } = table
  if (fight.round > 0) refuse('fight-begun')
  let bonus: string | null = null
  if (table.game.ruleSet === 'kyros') bonus = rollKyrosOrder(table)
  else {
    rollSurprise(table)
    rollD6Order(table)
  }
  openRound(table)
  if (bonus !== null) fight.turns.unshift({ unit: bonus, step: null, kind: 'bonus' })
  advance(table, null)
}
