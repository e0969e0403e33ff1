import { WOUND_BOXES } from '@shared/characters/condition'
import { withWounds, worsenWounds } from '../d6/wounds'
import { changePv } from '../kyros/damage'
import type { Fighter } from './fight'
import { throwPlain } from './plain-dice'
import { judgeWounds } from './status'
import { note, type Table } from './table'

/** The die of each round without breath. The last one repeats. */
const CHOKING_DICE = [4, 6, 8, 10, 12]

/** In rounds; under 0 once they are choking. */
function breathLeft({ sheet, breath }: Fighter): number {
  return Math.floor(sheet.attributes.vigour / 3) - (breath?.held ?? 0)
}

export function holdBreath(table: Table, fighter: Fighter): void {
  fighter.breath ??= { held: 0, choked: 0 }
  note(table, 'holds-breath', fighter, undefined, Math.max(0, breathLeft(fighter)))
}

/** PV in KYROS. In D6, scratches until their row is full, then a level of wound a round. */
function choke(table: Table, fighter: Fighter, choked: number): void {
  const sides = CHOKING_DICE[choked] ?? 12
  const points = throwPlain(table, fighter, 'choking', 1, { sides })
  const { wounds } = fighter.condition
  note(table, 'chokes', fighter, `1D${sides}`, points)
  if (table.game.ruleSet === 'kyros') return changePv(table, fighter, points)
  if (wounds.scratch < WOUND_BOXES.scratch) {
    const scratch = Math.min(WOUND_BOXES.scratch, wounds.scratch + points)
    fighter.condition = withWounds(fighter.condition, { ...wounds, scratch })
    note(table, 'scratches', fighter, undefined, scratch)
  } else {
    fighter.condition = worsenWounds(fighter.condition)
    note(table, 'worsens', fighter)
  }
  judgeWounds(table, fighter)
}

/** The end of a round for someone who cannot breathe. A round with a major action counts twice. */
export function goWithoutAir(table: Table, fighter: Fighter): void {
  if (!fighter.breath) return
  const { choked } = fighter.breath
  const held = fighter.breath.held + (fighter.exerted ? 2 : 1)
  fighter.breath = { held, choked }
  if (breathLeft(fighter) >= 0) return holdBreath(table, fighter)
  fighter.breath = { held, choked: choked + 1 }
  choke(table, fighter, choked)
}
