import type { Game } from '@shared/campaigns/game'
import type { Character } from '@shared/characters/character'
import { woundPenalty as diceLost } from '../d6/wounds'
import type { PoolPenalty } from '../dice/pool-roll'
import { poolPenalty } from '../kyros/wounds'

/** Interrogations always roll pools: each die that D6 wounds would take costs one success instead. */
export function woundPenalty(character: Character, { ruleSet, houseRules }: Game): PoolPenalty {
  return ruleSet === 'd6'
    ? { successes: diceLost(character.condition.wounds), faces: 0 }
    : poolPenalty(character, character.condition, houseRules)
}
