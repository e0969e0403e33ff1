import type { Sheet } from '@shared/characters/character'
import { refuse } from '@shared/failures/failure'
import type { Side } from '@shared/fight/battlefield'
import type { FighterState } from '@shared/fight/fighter'
import type { Place, Progress } from '@shared/fight/state'
import type { Profile } from './profile'

export interface Fighter extends FighterState {
  sheet: Sheet
  profile: Profile
}

/** The working copy that the rules change in place. The tracker makes one for each command. */
export interface Fight extends Progress {
  fighters: Fighter[]
  /** The fighters of each unit. `regroup` keeps it current. */
  members: Map<string, Fighter[]>
}

export function regroup(fight: Fight): Fight {
  fight.members = new Map()
  for (const fighter of fight.fighters) {
    const members = fight.members.get(fighter.unit)
    if (members) members.push(fighter)
    else fight.members.set(fighter.unit, [fighter])
  }
  return fight
}

/** An independent copy, cheap enough to make for each simulated fight. */
export function copyFight(fight: Fight): Fight {
  return regroup({
    ...fight,
    fighters: fight.fighters.map((fighter) => ({ ...fighter })),
    order: fight.order.map((place) => ({ ...place })),
    turns: fight.turns.slice(),
  })
}

export function findFighter(fight: Fight, id: string | null): Fighter | undefined {
  return id === null ? undefined : fight.fighters.find((fighter) => fighter.id === id)
}

export function fighterOf(fight: Fight, id: string): Fighter {
  return findFighter(fight, id) ?? refuse('fight-no-fighter')
}

export function placeOf(fight: Fight, unit: string): Place {
  return fight.order.find((place) => place.unit === unit) ?? refuse('fight-no-fighter')
}

const NOBODY: readonly Fighter[] = []

export function membersOf(fight: Fight, unit: string | undefined): readonly Fighter[] {
  return (unit === undefined ? undefined : fight.members.get(unit)) ?? NOBODY
}

export function unitLabel(fight: Fight, { unit, group }: Place): string {
  return group ?? membersOf(fight, unit)[0]?.label ?? ''
}

/** The fighters whose turn it is, standing or not. */
export function playing(fight: Fight): readonly Fighter[] {
  return membersOf(fight, fight.turns[0]?.unit)
}

export function isActive(fighter: Fighter): boolean {
  return fighter.status === 'active'
}

/** Still on the line and alive, so that a shot or a blast can hurt them. */
export function isPresent(fighter: Fighter): boolean {
  return fighter.status !== 'fled' && fighter.status !== 'dead'
}

export function distance(a: Fighter, b: Fighter): number {
  return Math.abs(a.position - b.position)
}

export function standingSides(fight: Fight): Side[] {
  const sides: Side[] = []
  for (const fighter of fight.fighters)
    if (isActive(fighter) && !sides.includes(fighter.side)) sides.push(fighter.side)
  return sides
}
