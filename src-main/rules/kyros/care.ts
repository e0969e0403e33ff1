import type { WoundStage } from '@shared/characters/condition'
import { refuse } from '@shared/failures/failure'
import { poolChance } from '../dice/pool-odds'
import { countTry, hasTried } from '../fight/care-tried'
import type { Fighter } from '../fight/fight'
import { closeIn } from '../fight/movement'
import { better } from '../fight/profile'
import { judgeAgain, judgeWounds } from '../fight/status'
import { askText, note, type Table } from '../fight/table'
import { actionTally, Tally } from '../fight/tally'
import { spendMajor } from '../fight/turn-budget'
import { kyrosTest } from './pools'
import { afterSurvivalRoll, runDeathClock, STAGES, stagesReached } from './wounds'

/** By house rule, then by stage. */
export const FIRST_AID_DIFFICULTY = {
  agility: { light: 3, serious: 6, mortal: 9 },
  'best-skill': { light: 2, serious: 3, mortal: 4 },
} as const

/** With no stage named: the mortal wound if there is one, or else the easiest that is left. */
export function giveFirstAid(
  table: Table,
  helper: Fighter,
  patient: Fighter,
  named: WoundStage | null,
): void {
  const { firstAid } = table.game.houseRules
  const untreated = STAGES.slice(0, stagesReached(patient.sheet, patient.condition)).filter(
    (stage) => !patient.condition.treatedStages.includes(stage) && (named === null || stage === named),
  )
  if (untreated.length === 0) refuse('fight-nothing-to-treat', { name: patient.label })
  const untried = untreated.filter((stage) => !hasTried(helper, patient, stage))
  const stage = untried.includes('mortal')
    ? 'mortal'
    : (untried[0] ?? refuse('fight-care-tried', { helper: helper.label }))
  closeIn(table, helper, patient)
  spendMajor(table, helper)
  countTry(helper, patient, stage)

  const agility = helper.profile.test({ kind: 'attribute', attribute: 'agility' })
  const ability = firstAid === 'agility' ? agility : better(agility, helper.profile.skill('medicine'))
  const difficulty = new Tally(table).add(`stage-${stage}`, 0, FIRST_AID_DIFFICULTY[firstAid][stage])
  const { passed, margin } = kyrosTest(table, helper, 'care', actionTally(table, helper, ability), difficulty)
  if (!passed) return note(table, 'fails', helper, undefined, margin)
  patient.condition = { ...patient.condition, treatedStages: [...patient.condition.treatedStages, stage] }
  if (stage === 'mortal') {
    patient.attendedBy = helper.id
    table.fight.index.ties = true
  }
  note(table, stage === 'mortal' ? 'clock-stopped' : 'treated', patient, helper.label)
}

function survivalPool(table: Table, { profile }: Fighter): Tally {
  return new Tally(table, profile.test({ kind: 'attribute', attribute: 'vigour', roll: 'survival-roll' }))
}

/** Null for someone who is not dying. */
export function survivalChance(table: Table, patient: Fighter): number | null {
  if (patient.condition.deathClock === null) return null
  return poolChance(survivalPool(table, patient).dice, table.game.houseRules.survivalDifficulty)
}

/** The one secret Constitution roll of someone who reaches medical care in time. */
export function reachMedicalCare(table: Table, patient: Fighter): void {
  const { sheet } = patient
  if (patient.condition.deathClock === null) refuse('fight-not-dying', { name: patient.label })
  const difficulty = new Tally(table).add('difficulty', 0, table.game.houseRules.survivalDifficulty)
  const { passed } = kyrosTest(table, patient, 'survival', survivalPool(table, patient), difficulty)
  const sequel = passed ? askText(table, 'sequel', patient) : ''
  patient.condition = afterSurvivalRoll(sheet, patient.condition, passed, sequel)
  patient.attendedBy = null
  if (passed) note(table, 'survives', patient, sequel)
  judgeAgain(table, patient)
}

export function runDeathClocks(table: Table, seconds: number): void {
  for (const fighter of table.fight.fighters) {
    if (fighter.condition.deathClock === null) continue
    fighter.condition = runDeathClock(fighter.condition, seconds)
    if (!fighter.condition.dead) continue
    note(table, 'clock-runs-out', fighter)
    judgeWounds(table, fighter)
  }
}
