import type { Game } from '@shared/campaigns/game'
import { weaponSchema, type RangedWeapon, type Weapon } from '@shared/catalogue/catalogue'
import { findEntry } from '@shared/catalogue/entry'
import { refuse } from '@shared/failures/failure'
import { BARE_HANDS_ID } from '@shared/fight/attack-options'
import type { Thrown } from '@shared/scenes/write-back'
import type { Fighter } from './fight'
import { note, type Table } from './table'
import { spendSimple } from './turn-budget'

export const BARE_HANDS: Weapon = weaponSchema.parse({
  kind: 'close',
  id: BARE_HANDS_ID,
  name: { en: 'Bare hands', fr: 'Mains nues' },
  skill: 'brawling',
  damage: 0,
})

export function findWeapon(game: Game, id: string): Weapon | undefined {
  return id === BARE_HANDS_ID ? BARE_HANDS : findEntry(game.catalogue.weapons, id)
}

/** A weapon that the fighter carries, if they do. */
export function carried(game: Game, { weapons, profile }: Fighter, id: string): Weapon | undefined {
  for (let index = 0; index < weapons.length; index++) {
    if (weapons[index] !== id) continue
    // An attack asks several times, and the catalogue is slow to look up by name.
    if (profile.lastWeapon?.id !== id) profile.lastWeapon = findWeapon(game, id)
    return profile.lastWeapon
  }
  return id === BARE_HANDS_ID ? BARE_HANDS : undefined
}

export function weaponInHand(game: Game, fighter: Fighter): Weapon {
  return carried(game, fighter, fighter.inHand) ?? BARE_HANDS
}

/** Every weapon that a fighter could use, bare hands last. */
export function armsOf(game: Game, fighter: Fighter): Weapon[] {
  return [...new Set(fighter.weapons), BARE_HANDS_ID].flatMap((id) => findWeapon(game, id) ?? [])
}

export function isGrenade(weapon: Weapon): boolean {
  return weapon.kind === 'ranged' && weapon.blast !== null && weapon.ammunition === 1
}

export function roundsLeft(fighter: Fighter, weapon: RangedWeapon): number {
  for (const fired of fighter.fired)
    if (fired.weapon === weapon.id) return Math.max(0, weapon.ammunition - fired.rounds)
  return weapon.ammunition
}

function setRoundsLeft(fighter: Fighter, weapon: RangedWeapon, left: number): void {
  const own = left < weapon.ammunition ? [{ weapon: weapon.id, rounds: weapon.ammunition - left }] : []
  const { fired } = fighter
  const hasNoOther = fired.length === 0 || (fired.length === 1 && fired[0]?.weapon === weapon.id)
  fighter.fired = hasNoOther ? own : [...fired.filter((entry) => entry.weapon !== weapon.id), ...own]
}

export function withoutOne(ids: readonly string[], id: string): string[] {
  const index = ids.indexOf(id)
  return ids.filter((_, at) => at !== index)
}

/** The grenades of a fighter's sheet that are neither on them nor at their feet. */
export function grenadesThrown(game: Game, { sheet, weapons, dropped }: Fighter): Thrown[] {
  return [...weapons, ...dropped].reduce(withoutOne, sheet.weapons).flatMap((id) => {
    const weapon = findWeapon(game, id)
    return weapon && isGrenade(weapon) ? { id, name: weapon.name } : []
  })
}

export function loseWeapon(fighter: Fighter, weapon: Weapon): void {
  fighter.weapons = withoutOne(fighter.weapons, weapon.id)
  if (fighter.inHand === weapon.id) fighter.inHand = BARE_HANDS_ID
}

/** A weapon changes hands with what is left in its magazine. */
export function takeWeapon(table: Table, taker: Fighter, owner: Fighter, weapon: Weapon): void {
  loseWeapon(owner, weapon)
  taker.weapons = [...taker.weapons, weapon.id]
  taker.inHand = weapon.id
  if (weapon.kind === 'ranged') setRoundsLeft(taker, weapon, roundsLeft(owner, weapon))
  note(table, 'takes', taker, weapon.name)
}

/** A grenade is gone once thrown. */
export function fire(fighter: Fighter, weapon: RangedWeapon, rounds: number): void {
  if (isGrenade(weapon)) loseWeapon(fighter, weapon)
  else setRoundsLeft(fighter, weapon, roundsLeft(fighter, weapon) - rounds)
}

export function reload(table: Table, fighter: Fighter, weaponId: string): void {
  const weapon = carried(table.game, fighter, weaponId) ?? refuse('fight-no-weapon', { name: fighter.label })
  const jammed = fighter.jammed.includes(weaponId)
  if (weapon.kind !== 'ranged' || (!jammed && roundsLeft(fighter, weapon) === weapon.ammunition))
    refuse('fight-loaded')
  spendSimple(table, fighter)
  setRoundsLeft(fighter, weapon, weapon.ammunition)
  if (jammed) fighter.jammed = fighter.jammed.filter((id) => id !== weaponId)
  note(table, jammed ? 'clears-jam' : 'reloads', fighter, weapon.name)
}
