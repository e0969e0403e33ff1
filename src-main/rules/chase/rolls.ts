import type { Edge } from '@shared/chase/command'
import type { Rolled } from '@shared/chase/log'
import type { Rider } from '@shared/chase/state'
import type { Modifier } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import type { FightEntry, Purpose } from '@shared/fight/log'
import type { Tested } from '@shared/fight/tested'
import { servingImplant } from '../d6/cyber'
import { closeThrow, reaches } from '../d6/points'
import { d6OwnModifiers } from '../d6/test-modifiers'
import { contest } from '../d6/tests'
import { throwDice, totalOfThrow, unrolled, type Throw as Thrown } from '../d6/throws'
import { d6Totals } from '../dice/d6-odds'
import { certain, type Distribution } from '../dice/distribution'
import { sumOf } from '../dice/modifiers'
import { bonusModifiers } from '../fight/own-modifiers'
import { Tally } from '../fight/tally'
import { sheetOf, type Chase, type Play } from './play'
import { Skirmish } from './skirmish'

/** A D6 roll before it is made: the same description gives its odds. */
export interface Throw {
  /** Null for the dice of a vehicle, a weapon or a collision. */
  rider: Rider | null
  tested: Tested | null
  modifiers: Modifier[]
  /** A fate point is spent on it. */
  fate?: boolean
}

function implantOf(chase: Chase, { rider, tested }: Throw): string | null {
  return rider && tested && servingImplant(sheetOf(chase, rider), rider.condition, tested, chase.game)
}

/** Damage and resistance never go under 1D. */
export function atLeastOneDie(thrown: Throw): Throw {
  const { dice } = sumOf(thrown.modifiers)
  if (dice >= 1) return thrown
  return { ...thrown, modifiers: [...thrown.modifiers, { source: 'floor', dice: 1 - dice, pips: 0 }] }
}

/** A fate point doubles the character's own dice and pips, not those of gear. */
export function withEdge(
  chase: Chase,
  thrown: Throw,
  { bonusDice = 0, fate = false, speciality }: Edge,
): Throw {
  const { rider } = thrown
  const tested =
    thrown.tested?.kind === 'skill' && speciality ? { ...thrown.tested, speciality } : thrown.tested
  const modifiers = [...thrown.modifiers]
  if (rider && tested && speciality)
    modifiers.push(
      ...bonusModifiers(sheetOf(chase, rider), tested, chase.game).filter(
        ({ source }) => source === 'speciality',
      ),
    )
  if (bonusDice !== 0) modifiers.push({ source: 'circumstances', dice: bonusDice, pips: 0 })
  if (!fate || !rider || !tested) return { ...thrown, modifiers }
  if (chase.game.ruleSet !== 'd6' || rider.condition.fate === 0)
    refuse('chase-no-fate', { name: rider.label })
  modifiers.push({ source: 'fate', ...sumOf(d6OwnModifiers(sheetOf(chase, rider), tested, chase.game)) })
  return { ...thrown, modifiers, fate }
}

export function totalsOf(chase: Chase, thrown: Throw): Distribution {
  const code = sumOf(thrown.modifiers)
  if (code.dice < 1) return certain(0)
  return d6Totals(code, chase.game.houseRules.wildOne, implantOf(chase, thrown) !== null)
}

/** The fate point is left out: the fight's rules add it when they spend it. */
export function tallyOf(skirmish: Skirmish, { rider, tested, modifiers }: Throw): Tally {
  const { table } = skirmish
  const ability =
    rider && tested && table.game.ruleSet === 'd6' ? skirmish.standIn(rider).profile.test(tested) : null
  const tally = new Tally(table, ability && { ...ability, modifiers: [], dice: 0, pips: 0 })
  for (const { source, dice, pips, name } of modifiers)
    if (source !== 'fate') tally.add(source, dice, pips, name)
  return tally
}

export function cast(skirmish: Skirmish, planned: Throw, purpose: Purpose): Thrown {
  const fighter = planned.rider && skirmish.standIn(planned.rider)
  return throwDice(skirmish.table, fighter, purpose, tallyOf(skirmish, planned), planned.fate)
}

function rolledOf(thrown: Thrown): Rolled {
  return { modifiers: thrown.entry?.modifiers ?? [], roll: thrown.roll, total: totalOfThrow(thrown) }
}

/** The chase's own entries show these dice. */
const isNoRoll = ({ type }: FightEntry): boolean => type !== 'roll'

/**
 * A test brought under 1D is not rolled, and counts 0. `goals` are the totals that change the outcome, lowest
 * first: a player may spend points towards each in turn.
 */
export function roll(play: Play, planned: Throw, purpose: Purpose, goals: readonly number[] = []): Rolled {
  const skirmish = new Skirmish(play)
  const thrown = cast(skirmish, planned, purpose)
  for (const goal of goals) if (!reaches(skirmish.table, thrown, goal)) break
  closeThrow(skirmish.table, thrown)
  skirmish.close(isNoRoll)
  return rolledOf(thrown)
}

/** A tie goes to the attacker. No defence counts 0. */
export function oppose(play: Play, attacking: Throw, defending: Throw | null) {
  const skirmish = new Skirmish(play)
  const attack = cast(skirmish, attacking, 'test')
  const defence = defending ? cast(skirmish, defending, 'defence') : unrolled(null, 'defence')
  const { passed } = contest(skirmish.table, attack, defence)
  skirmish.close(isNoRoll)
  return { attack: rolledOf(attack), defence: rolledOf(defence), won: passed }
}
