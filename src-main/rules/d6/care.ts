import { refuse } from '@shared/failures/failure'
import { countTry, hasTried } from '../fight/care-tried'
import type { Fighter } from '../fight/fight'
import { closeIn } from '../fight/movement'
import { judgeAgain } from '../fight/status'
import { note, type Table } from '../fight/table'
import { actionTally, Tally } from '../fight/tally'
import { spendMajor } from '../fight/turn-budget'
import { d6Test } from './tests'
import { improveWounds, medicineDifficulty, worsenWounds } from './wounds'

/** A Medicine test, once for each healer and patient. */
export function giveCare(table: Table, healer: Fighter, patient: Fighter, fate: boolean): void {
  const needed =
    medicineDifficulty(patient.condition) ?? refuse('fight-nothing-to-treat', { name: patient.label })
  if (hasTried(healer, patient, null)) refuse('fight-care-tried', { helper: healer.label })
  closeIn(table, healer, patient)
  spendMajor(table, healer)
  countTry(healer, patient, null)
  const medicine = actionTally(table, healer, healer.profile.skill('medicine'))
  const difficulty = new Tally(table).add('difficulty', 0, needed)
  const { passed, fumbled, margin } = d6Test(table, healer, 'care', medicine, difficulty, fate)
  if (!passed && !fumbled) return note(table, 'fails', healer, undefined, margin)
  patient.condition = passed ? improveWounds(patient.condition) : worsenWounds(patient.condition)
  note(table, passed ? 'improves' : 'worsens', patient)
  judgeAgain(table, patient)
}
