import type { Status } from '@shared/fight/fighter'
import { REACH } from '../d6/range'
import type { Leaving } from '../d6/wounds'
import { distance, findFighter, isActive, type Fighter } from './fight'
import { leavingOf } from './harm'
import { note, type Table } from './table'

const STATUS_OF_LEAVING: Record<Leaving, Status> = {
  dead: 'dead',
  down: 'down',
  eliminated: 'eliminated',
  yields: 'surrendered',
}

export function statusFromWounds({ game }: Table, { sheet, condition }: Fighter): Status {
  const leaving = leavingOf(sheet, condition, game)
  return leaving === null ? 'active' : STATUS_OF_LEAVING[leaving]
}

function isBeside(table: Table, fighter: Fighter, otherId: string): boolean {
  const other = findFighter(table.fight, otherId)
  return other !== undefined && isActive(other) && distance(fighter, other) <= REACH
}

/** A hold, and first aid on a mortal wound, last only while the other stays standing and within reach. */
export function loosenTies(table: Table): void {
  if (!table.fight.index.ties) return
  for (const fighter of table.fight.fighters) {
    if (
      fighter.heldBy !== null &&
      fighter.heldBy !== fighter.id &&
      !isBeside(table, fighter, fighter.heldBy)
    ) {
      fighter.heldBy = null
      note(table, 'freed', fighter)
    }
    if (fighter.attendedBy !== null && !isBeside(table, fighter, fighter.attendedBy)) {
      const treatedStages = fighter.condition.treatedStages.filter((stage) => stage !== 'mortal')
      fighter.attendedBy = null
      fighter.condition = { ...fighter.condition, treatedStages }
      note(table, 'left-alone', fighter)
    }
  }
}

export function setStatus(table: Table, fighter: Fighter, status: Status): void {
  if (fighter.status === status) return
  fighter.status = status
  note(table, status, fighter)
  loosenTies(table)
}

/** After new wounds. Someone who has given up or been knocked out stays so, unless they go down or die. */
export function judgeWounds(table: Table, fighter: Fighter): void {
  const status = statusFromWounds(table, fighter)
  if (status === 'dead' || status === 'down' || (status !== 'active' && isActive(fighter)))
    setStatus(table, fighter, status)
}

/** After care or the GM's hand, which may also put someone back on their feet. */
export function judgeAgain(table: Table, fighter: Fighter): void {
  const { status } = fighter
  if (status === 'down' || status === 'eliminated' || status === 'dead')
    setStatus(table, fighter, statusFromWounds(table, fighter))
  else judgeWounds(table, fighter)
}
