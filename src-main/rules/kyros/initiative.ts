import type { PoolRoll } from '@shared/dice/roll'
import type { Place } from '@shared/fight/state'
import { isActive, membersOf, unitLabel, type Fighter } from '../fight/fight'
import { note, type Table } from '../fight/table'
import { testTally } from '../fight/tally'
import { isFumble, throwPool } from './pools'

const RANK = { victim: 0, ambusher: 1, foiler: 2 }
const STEPS_PER_RANK = 1000

function rollIntuition(table: Table, fighter: Fighter, purpose: 'initiative' | 'ambush'): PoolRoll {
  return throwPool(table, fighter, purpose, testTally(table, fighter, fighter.profile.initiative))
}

function setRank(place: Place, rank: number): void {
  place.rank = rank
  place.step = rank * STEPS_PER_RANK + place.score
}

export function compareKyrosPlaces(a: Place, b: Place): number {
  return b.rank - a.rank || b.score - a.score
}

/** Rolls a unit's count. A fumble loses the first turn, and comes last for the next. */
export function kyrosInitiative(table: Table, place: Place, roller: Fighter): PoolRoll {
  const { fight } = table
  const roll = rollIntuition(table, roller, 'initiative')
  place.score = roll.successes
  setRank(place, roller.side === fight.ambushers ? RANK.ambusher : RANK.victim)
  if (isFumble(roll)) {
    place.skipsRound = Math.max(1, fight.round)
    place.lastInRound = place.skipsRound + 1
    note(table, 'loses-turn', { id: roller.id, label: unitLabel(fight, place) })
  }
  return roll
}

/** The best ambusher's count, for which each member of a group rolls; null if nobody lies in ambush. */
function ambushDifficulty(table: Table): number | null {
  let best: number | null = null
  for (const place of table.fight.order) {
    if (place.rank !== RANK.ambusher) continue
    best = Math.max(best ?? 0, place.score)
    for (const member of membersOf(table.fight, place.unit).filter(isActive).slice(1))
      best = Math.max(best, rollIntuition(table, member, 'ambush').successes)
  }
  return best
}

/** A victim who beats the ambush acts first. One who is never surprised plays among the ambushers, by their count. */
function meetAmbush(table: Table, place: Place, difficulty: number): void {
  if (place.rank !== RANK.victim) return
  const who = { id: place.unit, label: unitLabel(table.fight, place) }
  if (place.score > difficulty) {
    setRank(place, RANK.foiler)
    note(table, 'foils-ambush', who, undefined, difficulty)
  } else if (
    membersOf(table.fight, place.unit).some((member) => isActive(member) && member.profile.neverSurprised)
  ) {
    setRank(place, RANK.ambusher)
    note(table, 'senses-ambush', who)
  }
}

/** Orders the whole fight, and returns the unit that earns a bonus turn, if one does. */
export function rollKyrosOrder(table: Table): string | null {
  const { fight } = table
  const flawless: Place[] = []
  for (const place of fight.order) {
    const roller = membersOf(fight, place.unit).find(isActive)
    if (roller && kyrosInitiative(table, place, roller).failures === 0) flawless.push(place)
  }
  const difficulty = ambushDifficulty(table)
  if (difficulty !== null) for (const place of fight.order) meetAmbush(table, place, difficulty)
  const [first, second] = fight.order.sort(compareKyrosPlaces)
  if (
    !first ||
    first.step === second?.step ||
    first.group !== null ||
    first.score === 0 ||
    !flawless.includes(first)
  )
    return null
  note(table, 'bonus-turn', { id: first.unit, label: unitLabel(fight, first) })
  return first.unit
}
