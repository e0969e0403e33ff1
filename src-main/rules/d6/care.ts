import { refuse } from '@shared/failures/failure'
import type { Fighter } from '../fight/fight'
import { closeIn } from '../fight/movement'
import { judgeAgain } from '../fight/status'
import { note, type Table } from '../fight/table'
import { actionTally, Tally } from '../fight/tally'
import { spendMajor } from '../fight/turn-budget'
import { d6Test } from './tests'
import { improveWounds, RECOVERY, woundLevel, worsenWounds } from './wounds'

/** A Medicine test, once for each healer and patient. */
export function giveCare(table: Table, healer: Fighter, patient: Fighter, fate: boolean): void {
  const level = woundLevel(patient.condition.wounds)
  if (level === 0) refuse('fight-nothing-to-treat', { name: patient.label })
  if (patient.careTried.includes(healer.id)) refuse('fight-care-tried', { helper: healer.label })
  closeIn(table, healer, patient)
  spendMajor(table, healer)
  patient.careTried = [...patient.careTried, healer.id]
  const medicine = actionTally(table, healer, healer.profile.skill('medicine'))
  const difficulty = new Tally(table).add('difficulty', 0, RECOVERY[level].medicine)
  const { passed, fumbled, margin } = d6Test(table, healer, 'care', medicine, difficulty, fate)
  if (!passed && !fumbled) return note(table, 'fails', healer, undefined, margin)
  patient.condition = passed ? improveWounds(patient.condition) : worsenWounds(patient.condition)
  note(table, passed ? 'improves' : 'worsens', patient)
  judgeAgain(table, patient)
}
