import type { Game } from '@shared/campaigns/game'
import { UNHURT } from '@shared/characters/condition'
import type { RandomState } from '@shared/dice/roll'
import { refuse } from '@shared/failures/failure'
import { BARE_HANDS_ID } from '@shared/fight/attack-options'
import type { FighterState } from '@shared/fight/fighter'
import type { FightState, StoredFighter } from '@shared/fight/state'
import type { Sheet } from '@shared/characters/character'
import { indexFighters, type Fight, type Fighter } from './fight'
import { profileOf } from './profile'

/** Stored fights leave these values out, so none of them may ever change. */
const FRESH: FighterState = {
  id: '',
  label: '',
  unit: '',
  characterId: null,
  joinedWith: null,
  side: 'foes',
  status: 'active',
  condition: UNHURT,
  position: 0,
  hidden: false,
  cover: 0,
  coverId: null,
  scale: 0,
  rollsOwnDice: false,
  spends: 'never',
  fateFor: null,
  disarmsOnParry: false,
  weapons: [],
  inHand: BARE_HANDS_ID,
  dropped: [],
  jammed: [],
  broken: [],
  fired: [],
  last: null,
  proneBy: null,
  heldBy: null,
  surprised: false,
  effects: [],
  perils: [],
  breath: null,
  declared: 1,
  used: 0,
  committed: false,
  simpleUsed: false,
  freeMetres: 0,
  actedEarly: false,
  exerted: false,
  aim: 0,
  help: 0,
  dodging: false,
  fullDefence: false,
  guard: null,
  blindTo: null,
  pendingPv: 0,
  stun: null,
  careTried: [],
  attendedBy: null,
}

function isSame(value: unknown, usual: unknown): boolean {
  if (value === usual) return true
  if (Array.isArray(value)) return value.length === 0
  return typeof usual === 'object' && usual !== null && JSON.stringify(value) === JSON.stringify(usual)
}

function differences<Whole extends object>(whole: Whole, usual: Whole): Partial<Whole> {
  const kept: Partial<Whole> = {}
  for (const key in usual) if (!isSame(whole[key], usual[key])) kept[key] = whole[key]
  return kept
}

export function openFighter(stored: StoredFighter, sheet: Sheet, game: Game): Fighter {
  const condition = stored.condition ? { ...UNHURT, ...stored.condition } : UNHURT
  return { ...FRESH, ...stored, condition, sheet, profile: profileOf(sheet, game) }
}

function storeFighter(fighter: FighterState): StoredFighter {
  const stored: StoredFighter = {
    id: fighter.id,
    ...differences(fighter, { ...FRESH, condition: fighter.condition }),
  }
  if (fighter.condition !== UNHURT) stored.condition = differences(fighter.condition, UNHURT)
  return stored
}

/** A working copy of a stored state, as it was before any action that is waiting for an answer. */
export function openFight(
  { cast, random, pending, fighters, order, turns, ...progress }: FightState,
  game: Game,
): Fight {
  const opened = fighters.map((stored) =>
    openFighter(stored, cast[stored.id] ?? refuse('fight-no-fighter'), game),
  )
  return {
    ...progress,
    order: order.map((place) => ({ ...place })),
    turns: turns.slice(),
    fighters: opened,
    index: indexFighters(opened),
  }
}

export function storeFight({ index, fighters, ...progress }: Fight, random: RandomState): FightState {
  const cast = Object.fromEntries(fighters.map(({ id, sheet }) => [id, sheet]))
  return { ...progress, cast, fighters: fighters.map(storeFighter), random, pending: null }
}
