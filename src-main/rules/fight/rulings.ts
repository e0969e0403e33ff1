import type { Condition } from '@shared/characters/condition'
import { refuse } from '@shared/failures/failure'
import type { FightSettings, Lasts } from '@shared/fight/command'
import { MAX_EFFECTS, type Effect, type Overruling, type Status } from '@shared/fight/fighter'
import { withWounds } from '../d6/wounds'
import { losePv, maxPv, pvLeft } from '../kyros/wounds'
import { fighterChanges, settingChanges } from './changes'
import { reindex, placeOf, type Fight, type Fighter } from './fight'
import { judgeAgain, loosenTies, setStatus } from './status'
import { note, type Table } from './table'

export function addEffect(table: Table, fighter: Fighter, effect: Effect): void {
  if (fighter.effects.length >= MAX_EFFECTS) refuse('fight-too-many-effects', { name: fighter.label })
  fighter.effects = [...fighter.effects, effect]
  reindex(table.fight)
}

/** Rounds are counted from the turn being played, so that each of them is a whole one. */
export function untilOf(fight: Fight, lasts: Lasts | null): Effect['until'] {
  if (!lasts) return null
  const [current, ...coming] = fight.turns
  if (lasts.kind === 'rounds')
    return { kind: 'rounds', round: fight.round + lasts.rounds, unit: current?.unit ?? 'nobody' }
  const { unit } = placeOf(fight, lasts.unit)
  return { kind: 'turn', unit, round: fight.round + Number(!coming.some((turn) => turn.unit === unit)) }
}

export function changeSettings(table: Table, changed: Partial<FightSettings>): void {
  const settings = { ...table.fight.settings, ...changed }
  const changes = settingChanges(table.fight.settings, settings)
  table.fight.settings = settings
  table.log?.push({ type: 'event', event: 'scene-changed', who: '', whoId: '', changes })
}

/** The status follows new wounds. */
function overruleCondition(table: Table, fighter: Fighter, condition: Condition): void {
  const { wounds, pvLost, dead, deathClock } = fighter.condition
  const typed = withWounds({ ...condition, wounds, pvLost }, condition.wounds)
  fighter.condition =
    condition.pvLost === pvLost
      ? typed
      : losePv(fighter.sheet, { ...typed, dead: false }, condition.pvLost - pvLost)
  if (!fighter.condition.treatedStages.includes('mortal')) fighter.attendedBy = null
  if (deathClock === null && fighter.condition.deathClock !== null) note(table, 'stage-mortal', fighter)
  const changed =
    fighter.condition.dead !== dead ||
    condition.pvLost !== pvLost ||
    JSON.stringify(wounds) !== JSON.stringify(condition.wounds)
  if (changed) judgeAgain(table, fighter)
}

/** Death follows the status. Someone who is brought back at 0 PV is dying again, with a new clock. */
function overruleStatus(table: Table, fighter: Fighter, status: Status): void {
  const { sheet, condition } = fighter
  if (status === 'dead') fighter.condition = { ...condition, dead: true, deathClock: null }
  else if (condition.dead) {
    const killedOutright = pvLeft(sheet, condition) <= -maxPv(sheet)
    fighter.condition = losePv(sheet, { ...condition, dead: false }, killedOutright ? -1 : 0)
  }
  if (status === 'active') fighter.stun = null
  setStatus(table, fighter, status)
}

/** Sets whatever the GM says, and logs what that changes. */
export function overrule(table: Table, fighter: Fighter, overruling: Overruling): void {
  const { status, condition, ...plain } = overruling
  const changes = fighterChanges(fighter, { ...fighter, ...overruling }, table.game)
  table.log?.push({ type: 'event', event: 'overruled', who: fighter.label, whoId: fighter.id, changes })
  Object.assign(fighter, plain)
  reindex(table.fight)
  if (condition) overruleCondition(table, fighter, condition)
  if (status) overruleStatus(table, fighter, status)
  loosenTies(table)
}
