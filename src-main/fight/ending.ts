import type { Game } from '@shared/campaigns/game'
import type { Sheet } from '@shared/characters/character'
import { woundStageSchema } from '@shared/characters/condition'
import { refuse } from '@shared/failures/failure'
import type { Status } from '@shared/fight/fighter'
import type { FightEnding, Spoil } from '@shared/fight/view'
import type { Leaver } from '@shared/scenes/write-back'
import type { Bilingual } from '@shared/text'
import type { CampaignContext } from '../app/context'
import { findCharacter, insertCharacter, readCharacter, updateCharacter } from '../characters/library'
import { noteAttempt } from '../party/attempts'
import { withWounds } from '../rules/d6/wounds'
import { Random } from '../rules/dice/random'
import { findFighter, isActive, standingSides, type Fight, type Fighter } from '../rules/fight/fight'
import { silentTable } from '../rules/fight/table'
import { withoutOne } from '../rules/fight/weapons'
import { endStep } from '../rules/kyros/damage'
import { conditionChanges, endScene } from '../scenes/ending'
import type { Db } from '../storage/tables/tables'
import { readFight } from './store'

const LEAVES_AS: Record<Status, Leaver['status']> = {
  active: 'active',
  eliminated: 'down',
  down: 'down',
  unconscious: 'down',
  surrendered: 'captive',
  fled: 'gone',
  dead: 'dead',
}

const MOST_ITEMS = 100

/** The fight once the wounds of a KYROS step that was cut short have taken effect. */
export async function settledFight(context: CampaignContext, id: string): Promise<Fight> {
  const fight = await readFight(context, id)
  if (context.game.ruleSet === 'kyros') endStep(silentTable(fight, context.game, Random.fromSeed(id)))
  return fight
}

export function leaversOf(fight: Fight, rested: boolean): Leaver[] {
  return fight.fighters.map(
    ({ id, characterId, label, side, sheet, condition, joinedWith, status, fired }) => ({
      fired,
      participantId: id,
      characterId,
      label,
      withParty: side === 'party',
      character: {
        ...sheet,
        condition: rested ? withWounds(condition, { ...condition.wounds, scratch: 0 }) : condition,
      },
      joinedWith: joinedWith ?? condition,
      status: LEAVES_AS[status],
    }),
  )
}

function isBeaten(fighter: Fighter): boolean {
  return fighter.side !== 'party' && !isActive(fighter) && fighter.status !== 'fled'
}

/** What the beaten came with. A grenade that was thrown is gone; a weapon that was dropped or taken is not. */
function spoilsOf(fight: Fight, { catalogue }: Game): Spoil[] {
  return fight.fighters.filter(isBeaten).flatMap(({ id: fighterId, label: owner, sheet, weapons }) => {
    let unthrown = weapons
    const arms = sheet.weapons.flatMap((id, index): Spoil[] => {
      const weapon = catalogue.weapons[id]
      const thrown = weapon?.kind === 'ranged' && weapon.blast !== null && !unthrown.includes(id)
      unthrown = withoutOne(unthrown, id)
      return weapon && !thrown ? [{ fighterId, owner, kind: 'weapon', index, name: weapon.name }] : []
    })
    const armour = sheet.armour === null ? undefined : catalogue.armour[sheet.armour]
    const worn: Spoil[] = armour ? [{ fighterId, owner, kind: 'armour', index: 0, name: armour.name }] : []
    return [
      ...arms,
      ...worn,
      ...sheet.gear.map((name, index): Spoil => ({ fighterId, owner, kind: 'gear', index, name })),
    ]
  })
}

function captivesOf(fight: Fight): Fighter[] {
  return fight.fighters.filter(
    (fighter) => isBeaten(fighter) && fighter.status !== 'dead' && fighter.characterId === null,
  )
}

export async function fightEnding(
  context: CampaignContext,
  id: string,
  rested: boolean,
): Promise<FightEnding> {
  const fight = await settledFight(context, id)
  return {
    changes: await conditionChanges(context.db, leaversOf(fight, rested), fight.round),
    scratched: fight.fighters.some(
      ({ characterId, condition }) => characterId !== null && condition.wounds.scratch > 0,
    ),
    captives: captivesOf(fight).map(({ id: fighterId, label, sheet }) => ({
      fighterId,
      label,
      name: sheet.name,
    })),
    spoils: spoilsOf(fight, context.game),
    takers: fight.fighters.flatMap(({ side, status, characterId, label }) =>
      side === 'party' && status !== 'dead' && characterId !== null ? { characterId, name: label } : [],
    ),
  }
}

type Taken = Pick<Spoil, 'fighterId' | 'kind' | 'index'> & { takerId: string }

/** Armour goes into the gear of someone who already wears some. */
function given<Taker extends Sheet>(taker: Taker, { kind, index, name }: Spoil, from: Sheet): Taker {
  const weapon = kind === 'weapon' ? from.weapons[index] : undefined
  if (taker.weapons.length >= MOST_ITEMS || taker.gear.length >= MOST_ITEMS)
    refuse('fight-overloaded', { name: taker.name })
  if (weapon !== undefined) return { ...taker, weapons: [...taker.weapons, weapon] }
  return kind === 'armour' && taker.armour === null
    ? { ...taker, armour: from.armour }
    : { ...taker, gear: [...taker.gear, name] }
}

function stripped<Owner extends Sheet>(owner: Owner, spoils: readonly Spoil[], had: Sheet): Owner {
  let { weapons, armour, gear } = owner
  for (const { kind, index, name } of spoils) {
    if (kind === 'weapon') weapons = withoutOne(weapons, had.weapons[index] ?? '')
    else if (kind === 'armour') armour = armour === had.armour ? null : armour
    else gear = gear.filter((item) => JSON.stringify(item) !== JSON.stringify(name))
  }
  return { ...owner, weapons, armour, gear }
}

function outcomeOf(fight: Fight): Bilingual {
  const [side, another] = standingSides(fight)
  if (another !== undefined || side === undefined)
    return {
      en: `No winner after round ${fight.round}.`,
      fr: `Pas de vainqueur après le round ${fight.round}.`,
    }
  return side === 'party'
    ? { en: `The party won in round ${fight.round}.`, fr: `L’équipe l’a emporté au round ${fight.round}.` }
    : {
        en: `The party was beaten in round ${fight.round}.`,
        fr: `L’équipe a été vaincue au round ${fight.round}.`,
      }
}

/** Care that named characters have tried on one another still counts once the fight is over. */
async function noteCareTried(db: Db, fight: Fight): Promise<void> {
  const filed = async (fighter: Fighter | undefined) =>
    fighter?.characterId ? findCharacter(db, fighter.characterId) : null
  for (const fighter of fight.fighters) {
    for (const tried of fighter.careTried) {
      const [helperId = null, named] = tried.split(' ')
      const stage = woundStageSchema.safeParse(named).data
      const patient = await filed(fighter)
      const healer = await filed(findFighter(fight, helperId))
      if (patient && healer)
        await noteAttempt(
          db,
          patient.id,
          healer.id,
          stage ? { kind: 'first-aid', stage } : { kind: 'medicine' },
        )
    }
  }
}

/** Writes the wounds back, hands the spoils over and files the prisoners. */
export async function endFight(
  context: CampaignContext,
  id: string,
  choices: { rested: boolean; prisoners: string[]; spoils: Taken[] },
): Promise<void> {
  const { db, game } = context
  const fight = await settledFight(context, id)
  const leavers = leaversOf(fight, choices.rested)
  await noteCareTried(db, fight)
  await endScene(db, id, leavers, outcomeOf(fight), fight.round)

  const prisoners = captivesOf(fight)
    .filter((captive) => choices.prisoners.includes(captive.id))
    .map((captive) => captive.id)
  const offered = spoilsOf(fight, game)
  for (const { participantId, characterId, character } of leavers) {
    const taken: Spoil[] = []
    for (const spoil of offered.filter(({ fighterId }) => fighterId === participantId)) {
      const choice = choices.spoils.find(
        ({ fighterId, kind, index }) =>
          fighterId === participantId && kind === spoil.kind && index === spoil.index,
      )
      if (!choice) continue
      const taker = await readCharacter(db, choice.takerId)
      await updateCharacter(db, taker.id, given(taker.character, spoil, character))
      taken.push(spoil)
    }
    const owner = characterId !== null && taken.length > 0 ? await findCharacter(db, characterId) : null
    if (owner) await updateCharacter(db, owner.id, stripped(owner.character, taken, character))
    if (prisoners.includes(participantId)) await insertCharacter(db, stripped(character, taken, character))
  }
}
