import { isDeepStrictEqual } from 'node:util'
import type { RuleSet } from '@shared/campaigns/house-rules'
import { conditionSchema, type Condition } from '@shared/characters/condition'
import type { DiceAnswer } from '@shared/dice/roll'
import type { Passage, Recovery } from '@shared/party/time'
import type { CampaignContext } from '../app/context'
import { readCharacter, updateCharacter } from '../characters/library'
import { writeInJournal } from '../journal/journal'
import { woundLevel } from '../rules/d6/wounds'
import { Random } from '../rules/dice/random'
import { passTime } from '../rules/recovery/rest'
import type { Db } from '../storage/tables/tables'

function needsRest(condition: Condition, ruleSet: RuleSet): boolean {
  if (condition.dead) return false
  return ruleSet === 'kyros'
    ? condition.pvLost > 0
    : woundLevel(condition.wounds) + condition.energySpent + condition.psychosis > 0
}

/** Everyone in the library whom time would change, the party first. */
async function patients(db: Db, ruleSet: RuleSet): Promise<string[]> {
  const rows = await db
    .selectFrom('characters')
    .innerJoin('records', 'records.id', 'characters.id')
    .select(['characters.id', 'condition'])
    .where('deleted_at', 'is', null)
    .orderBy('in_party', 'desc')
    .orderBy('name')
    .execute()
  return rows
    .filter(({ condition }) => needsRest(conditionSchema.parse(JSON.parse(condition)), ruleSet))
    .map(({ id }) => id)
}

export async function previewPassage(
  { db, game }: CampaignContext,
  { minutes, seed, awake, called }: Passage,
): Promise<Recovery[]> {
  const recoveries: Recovery[] = []
  for (const characterId of await patients(db, game.ruleSet)) {
    const { character } = await readCharacter(db, characterId)
    const answerFor = (test: number): DiceAnswer => {
      const real = called.find((each) => each.characterId === characterId && each.test === test)
      return real ? { kind: 'result', value: real.total, ones: Number(real.wildOne) } : { kind: 'auto' }
    }
    // A generator each, so that one player's real dice do not change another's result.
    const source = Random.fromSeed(`${seed} ${characterId}`)
    const { condition: after, ...rest } = passTime(
      character,
      minutes,
      !awake.includes(characterId),
      { source, answerFor },
      game,
    )
    recoveries.push({
      characterId,
      name: character.name,
      vigour: character.attributes.vigour,
      before: character.condition,
      after,
      ...rest,
    })
  }
  return recoveries
}

/** Stores a character's new condition, and notes in the journal a death or a change of health. */
export async function storeRecovery(db: Db, characterId: string, after: Condition): Promise<void> {
  const { character } = await readCharacter(db, characterId)
  const { name, attributes, condition: before } = character
  if (isDeepStrictEqual(before, after)) return
  await updateCharacter(db, characterId, { ...character, condition: after })
  const hurt = ({ wounds, pvLost }: Condition): number => Math.max(1, woundLevel(wounds)) + pvLost
  if (after.dead) await writeInJournal(db, { type: 'died', name }, characterId)
  else if (hurt(after) !== hurt(before)) {
    await writeInJournal(
      db,
      {
        type: hurt(after) < hurt(before) ? 'recovered' : 'wounded',
        name,
        vigour: attributes.vigour,
        condition: after,
      },
      characterId,
    )
  }
}

export async function applyPassage(context: CampaignContext, passage: Passage): Promise<void> {
  const { db } = context
  const recoveries = await previewPassage(context, passage)
  await db
    .updateTable('campaign')
    .set((row) => ({ clock: row('clock', '+', passage.minutes) }))
    .execute()
  await writeInJournal(db, { type: 'time-passed', minutes: passage.minutes }, null)
  for (const { characterId, after } of recoveries) await storeRecovery(db, characterId, after)
}
