import type { DiceAnswer, DiceRequest } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { Tested } from '@shared/fight/tested'
import type { CampaignContext } from '../app/context'
import { readCharacter, updateCharacter } from '../characters/library'
import { LASTING_DAMAGE } from '../rules/chase/damage-table'
import { afterCyberDie, servingImplant } from '../rules/d6/cyber'
import { d6TestModifiers } from '../rules/d6/test-modifiers'
import { d6Chance } from '../rules/dice/d6-odds'
import { answerD6 } from '../rules/dice/d6-roll'
import { sumOf } from '../rules/dice/modifiers'
import { Random } from '../rules/dice/random'
import { freshRandomState } from '../scenes/scene-store'
import { readVehicle, updateVehicle } from './garage'

const REPAIR: Tested = { kind: 'skill', skill: 'repair' }

interface Job {
  id: string
  index: number
  mechanicId: string
}

async function appraise({ db, game }: CampaignContext, { id, index, mechanicId }: Job) {
  const { vehicle } = await readVehicle(db, id)
  const { character } = await readCharacter(db, mechanicId)
  const level = vehicle.damage[index] ?? refuse('not-found')
  const modifiers = d6TestModifiers(character, character.condition, REPAIR, game)
  return {
    vehicle,
    character,
    modifiers,
    code: sumOf(modifiers),
    difficulty: LASTING_DAMAGE[level].repair ?? refuse('garage-past-repair'),
    implant: servingImplant(character, character.condition, REPAIR, game),
  }
}

export async function repairOdds(context: CampaignContext, job: Job) {
  const { character, code, difficulty, implant } = await appraise(context, job)
  const cyber = implant !== null
  const request: DiceRequest = { system: 'd6', ...code, cyber }
  return {
    mechanic: character.name,
    chance: d6Chance(code, difficulty, context.game.houseRules.wildOne, cyber),
    request,
  }
}

/** A Repair test, which mends one result. */
export async function repair(context: CampaignContext, job: Job, dice: DiceAnswer) {
  const { db, game } = context
  const { vehicle, character, modifiers, code, difficulty, implant } = await appraise(context, job)
  const source = new Random(freshRandomState())
  const roll = code.dice < 1 ? null : answerD6(dice, source, code, game.houseRules.wildOne, implant !== null)
  const total = roll?.total ?? 0
  const repaired = total >= difficulty
  if (repaired)
    await updateVehicle(db, job.id, { ...vehicle, damage: vehicle.damage.toSpliced(job.index, 1) })
  const condition =
    implant && roll ? afterCyberDie(character.condition, implant, roll.cyber) : character.condition
  if (condition !== character.condition)
    await updateCharacter(db, job.mechanicId, { ...character, condition })
  return { repaired, difficulty, test: { modifiers, roll, total } }
}
