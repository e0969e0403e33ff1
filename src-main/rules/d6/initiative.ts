import type { Place } from '@shared/fight/state'
import { isActive, membersOf, unitLabel, type Fighter } from '../fight/fight'
import { note, type Table } from '../fight/table'
import { Tally, testTally } from '../fight/tally'
import { d6Test, rollTotal } from './tests'

export function d6Initiative(table: Table, fighter: Fighter): number {
  return rollTotal(table, fighter, 'initiative', testTally(table, fighter, fighter.profile.initiative))
}

/** Highest first; a tie goes to the higher Perception, then to the order of the list. */
export function compareD6Places({ fight }: Table, a: Place, b: Place): number {
  if (a.score !== b.score) return b.score - a.score
  const [first] = membersOf(fight, a.unit)
  const [second] = membersOf(fight, b.unit)
  if (!first || !second) return 0
  return (
    second.sheet.attributes.perception - first.sheet.attributes.perception ||
    fight.fighters.indexOf(first) - fight.fighters.indexOf(second)
  )
}

/** Each victim, or group of victims, tests Perception against the ambushers' worst Sneak roll. */
export function rollSurprise(table: Table): void {
  const { fight } = table
  const ambushers = fight.fighters.filter((fighter) => fighter.side === fight.ambushers && isActive(fighter))
  if (ambushers.length === 0) return
  const worst = Math.min(
    ...ambushers.map((fighter) =>
      rollTotal(table, fighter, 'ambush', testTally(table, fighter, fighter.profile.skill('sneak'))),
    ),
  )
  for (const place of fight.order) {
    const members = membersOf(fight, place.unit).filter(isActive)
    const [watcher] = members
    if (!watcher || watcher.side === fight.ambushers || members.some(({ profile }) => profile.neverSurprised))
      continue
    const perception = testTally(
      table,
      watcher,
      watcher.profile.test({ kind: 'attribute', attribute: 'perception' }),
    )
    if (d6Test(table, watcher, 'alertness', perception, new Tally(table).add('ambush', 0, worst)).passed)
      continue
    place.lastInRound = 1
    for (const member of members) member.surprised = true
    note(table, 'surprised', { id: watcher.id, label: unitLabel(fight, place) })
  }
}
