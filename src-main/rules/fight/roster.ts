import type { Game } from '@shared/campaigns/game'
import { refuse } from '@shared/failures/failure'
import { MAX_FIGHTERS, type Side, type Visibility } from '@shared/fight/battlefield'
import type { Squad } from '@shared/fight/command'
import type { Place } from '@shared/fight/state'
import type { Entrant } from '@shared/scenes/scene'
import { MAX_NAME_LENGTH } from '@shared/text'
import { Random } from '../dice/random'
import { membersOf, placeOf, reindex, indexFighters, type Fight, type Fighter } from './fight'
import { enterOrder } from './order'
import { advance } from './rounds'
import { loosenTies, statusFromWounds } from './status'
import { openFighter } from './stored-fight'
import { note, silentTable, type Table } from './table'
import { findWeapon, isGrenade } from './weapons'

/** Who is there when a fight starts. */
export interface Setup extends Visibility {
  squads: Squad[]
  ambushers: Side | null
}

/** Numbers a label from 1, or from 2 if it is already taken, carrying on from those in the fight. */
function freeLabel(label: string, taken: Set<string>, numbered: boolean): string {
  const stem = label.slice(0, MAX_NAME_LENGTH - 5)
  let free = numbered ? `${stem} 1` : label
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`
  taken.add(free)
  return free
}

function enlist(table: Table, squad: Squad, entrant: Entrant, label: string, group: string | null): Fighter {
  const { fight, game } = table
  const { condition, ...sheet } = entrant.character
  const { side, position, cover, coverId, hidden } = squad
  // An NPC who is already there comes again as a nameless copy.
  const again =
    entrant.characterId !== null && fight.fighters.some((other) => other.characterId === entrant.characterId)
  if (again && sheet.tier === 'player') refuse('fight-twice', { name: sheet.name })
  const characterId = again ? null : entrant.characterId
  const id = `f${++fight.joined}`
  const fighter = openFighter(
    { id, label, unit: group ?? id, characterId, side, position, cover, coverId, hidden, condition },
    sheet,
    game,
  )
  const inHand = sheet.weapons
    .map((weapon) => findWeapon(game, weapon))
    .find((weapon) => weapon && !isGrenade(weapon))
  if (inHand) fighter.inHand = inHand.id
  fighter.joinedWith = characterId === null ? null : condition
  fighter.weapons = sheet.weapons
  fighter.fired = entrant.fired ?? []
  fighter.scale = fighter.profile.scale
  fighter.rollsOwnDice = sheet.rollsOwnDice
  fighter.spends = sheet.tier === 'player' ? 'ask' : 'never'
  fighter.careTried = entrant.careTried ?? []
  fighter.stun = entrant.stun ?? null
  fighter.status = statusFromWounds(table, fighter)
  if (entrant.unconscious && fighter.status === 'active') fighter.status = 'unconscious'
  fight.fighters.push(fighter)
  return fighter
}

function placeFor(unit: string, group: string | null): Place {
  return { unit, group, score: 0, rank: 0, step: null, skipsRound: null, lastInRound: null }
}

export function join(table: Table, squads: readonly Squad[]): void {
  const { fight } = table
  const newcomers = squads.reduce((count, { entrants }) => count + entrants.length, 0)
  if (fight.fighters.length + newcomers > MAX_FIGHTERS) refuse('fight-too-many', { limit: MAX_FIGHTERS })
  const labels = new Set(fight.fighters.map(({ label }) => label))
  const groups = new Set(fight.order.flatMap(({ group }) => group ?? []))
  for (const squad of squads) {
    const group =
      squad.group !== null && squad.entrants.length > 1
        ? placeFor(`g${++fight.joined}`, freeLabel(squad.group, groups, false))
        : null
    const fighters = squad.entrants.map((entrant) => {
      const numbered =
        squad.entrants.some((other) => other !== entrant && other.label === entrant.label) ||
        entrant.label === squad.group
      return enlist(table, squad, entrant, freeLabel(entrant.label, labels, numbered), group?.unit ?? null)
    })
    reindex(fight)
    for (const fighter of group ? fighters.slice(0, 1) : fighters) {
      const place = group ?? placeFor(fighter.id, null)
      if (fight.round === 0) fight.order.push(place)
      else {
        note(table, 'joins', { id: fighter.id, label: place.group ?? fighter.label })
        enterOrder(table, place, fighter)
      }
    }
  }
}

/** A fight before its initiative. */
export function setUpFight({ squads, light, smoke, ambushers }: Setup, game: Game): Fight {
  if (squads.length === 0) refuse('fight-empty')
  const fight: Fight = {
    round: 0,
    order: [],
    turns: [],
    seen: { round: 0, unit: null },
    ambushers,
    joined: 0,
    settings: { light, smoke, foesRollOpenly: false, asksCriticals: false },
    fighters: [],
    index: indexFighters([]),
  }
  // Nobody rolls on joining a fight that has not begun.
  join(silentTable(fight, game, Random.fromSeed(0)), squads)
  return fight
}

/** Gives a member of a group a place of their own, just after it. */
export function detach(table: Table, fighter: Fighter): void {
  const { fight } = table
  const group = placeOf(fight, fighter.unit)
  if (group.group === null || membersOf(fight, group.unit).length < 2)
    refuse('fight-not-grouped', { name: fighter.label })
  fighter.unit = fighter.id
  reindex(fight)
  fight.order.splice(fight.order.indexOf(group) + 1, 0, { ...group, unit: fighter.id, group: null })
  fight.turns = fight.turns.flatMap((turn, index) =>
    turn.unit === group.unit && (index > 0 || fighter.used === 0)
      ? [turn, { ...turn, unit: fighter.id }]
      : [turn],
  )
  note(table, 'reordered', fighter)
}

/** The turn follows an id, so it moves only if the last of those who were playing is removed. */
export function remove(table: Table, leaving: readonly Fighter[]): void {
  const { fight } = table
  const [current] = fight.turns
  for (const fighter of leaving) note(table, 'removed', fighter)
  fight.fighters = fight.fighters.filter((fighter) => !leaving.includes(fighter))
  reindex(fight)
  fight.order = fight.order.filter(({ unit }) => fight.index.members.has(unit))
  fight.turns = fight.turns.filter(({ unit }) => fight.index.members.has(unit))
  loosenTies(table)
  if (current && current !== fight.turns[0]) advance(table, current.step)
}
