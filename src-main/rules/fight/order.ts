import { refuse } from '@shared/failures/failure'
import type { Place } from '@shared/fight/state'
import { compareD6Places, d6Initiative } from '../d6/initiative'
import { endStep } from '../kyros/damage'
import { compareKyrosPlaces, kyrosInitiative } from '../kyros/initiative'
import { isActive, membersOf, placeOf, playing, unitLabel, type Fight, type Fighter } from './fight'
import { advance, openTurn, orderOfRound, showTurn, turnOf } from './rounds'
import { note, requireRuleSet, type Table } from './table'

function noteUnit(table: Table, event: 'delays' | 'reordered' | 'given-turn', place: Place): void {
  note(table, event, { id: place.unit, label: unitLabel(table.fight, place) })
}

/** Puts the turns to come back in the order's sequence. The one being played stays. */
function requeue(fight: Fight): void {
  const units = orderOfRound(fight).map(({ unit }) => unit)
  const [current, ...coming] = fight.turns
  coming.sort((a, b) => units.indexOf(a.unit) - units.indexOf(b.unit))
  fight.turns = current ? [current, ...coming] : []
}

/** A newcomer rolls initiative, and plays this round if their place has not gone by. */
export function enterOrder(table: Table, place: Place, roller: Fighter): void {
  const { fight } = table
  const kyros = table.game.ruleSet === 'kyros'
  if (kyros) kyrosInitiative(table, place, roller)
  else place.score = d6Initiative(table, roller)
  const before = fight.order.findIndex(
    (other) => (kyros ? compareKyrosPlaces(place, other) : compareD6Places(table, place, other)) < 0,
  )
  fight.order.splice(before < 0 ? fight.order.length : before, 0, place)
  const units = orderOfRound(fight).map(({ unit }) => unit)
  const [current] = fight.turns
  if (current && (current.kind === 'bonus' || units.indexOf(place.unit) > units.indexOf(current.unit)))
    fight.turns.push(turnOf(fight, place))
  requeue(fight)
}

/** KYROS: moves whoever is playing to the end of the order, for good. */
export function delay(table: Table): void {
  requireRuleSet(table, 'kyros')
  const { fight } = table
  const [turn, ...coming] = fight.turns
  const untouched = playing(fight).every((fighter) => fighter.used === 0 && !fighter.simpleUsed)
  const someoneLeft = coming.some(({ unit }) => membersOf(fight, unit).some(isActive))
  if (turn?.kind !== 'usual' || !untouched || !someoneLeft) refuse('fight-cannot-delay')
  const place = placeOf(fight, turn.unit)
  place.step = null
  place.lastInRound = fight.round
  fight.order = [...fight.order.filter((other) => other !== place), place]
  fight.turns = [...coming, { unit: turn.unit, step: null, kind: 'delayed' }]
  noteUnit(table, 'delays', place)
  advance(table, turn.step)
}

/** Moves a unit one place. It then acts by itself, and nobody gains or loses a turn. */
export function reorder(table: Table, unit: string, by: -1 | 1): void {
  const { fight } = table
  const place = placeOf(fight, unit)
  const shown = orderOfRound(fight)
  const neighbour = shown[shown.indexOf(place) + by] ?? refuse('fight-end-of-order')
  fight.order = fight.order.filter((other) => other !== place)
  fight.order.splice(fight.order.indexOf(neighbour) + Number(by > 0), 0, place)
  place.step = null
  place.lastInRound = neighbour.lastInRound === fight.round ? fight.round : null
  fight.turns = fight.turns.map((turn, index) =>
    index > 0 && turn.unit === unit ? { ...turn, step: null } : turn,
  )
  requeue(fight)
  noteUnit(table, 'reordered', place)
}

/** A unit plays now, in place of its turn to come if it has one. Whoever was playing goes next, unless they have acted. */
export function giveTurn(table: Table, unit: string): void {
  const { fight } = table
  const place = placeOf(fight, unit)
  if (!membersOf(fight, unit).some(isActive)) refuse('fight-out', { name: unitLabel(fight, place) })
  if (playing(fight).some((fighter) => fighter.used > 0)) fight.turns.shift()
  const turn = { unit, step: null, kind: 'usual' } as const
  fight.turns = [turn, ...fight.turns.filter((other) => other.unit !== unit)]
  for (const member of membersOf(fight, unit)) member.actedEarly = false
  noteUnit(table, 'given-turn', place)
  if (table.game.ruleSet === 'kyros') endStep(table)
  openTurn(table, turn, true)
  showTurn(fight)
}
