import type { Catalogue } from '@shared/catalogue/catalogue'
import { findEntry } from '@shared/catalogue/entry'
import type { Character } from '@shared/characters/character'
import { tierAbove } from '@shared/characters/tiers'
import { refuse } from '@shared/failures/failure'
import { TIER_BUDGETS } from '../characters/budget'
import { startingResources } from '../characters/ratings'
import type { Random } from '../dice/random'
import { ANYBODY } from './generate'
import { growAttributes, growPowers, growSkills } from './training'
import { growTraits } from './traits'

/** The same person, one tier up: the extra dice are spent on top of what they have, and no rating drops. */
export function promote(character: Character, catalogue: Catalogue, random: Random): Character {
  const tier = tierAbove(character.tier) ?? refuse('characters-no-higher-tier', { name: character.name })
  const mould = {
    tier,
    archetype: findEntry(catalogue.archetypes, character.archetype) ?? ANYBODY,
    catalogue,
    random,
  }
  const attributes = growAttributes(character.attributes, mould)
  const skills = growSkills({ ...character, attributes }, mould)
  const { fate, pp, hasResources } = TIER_BUDGETS[tier]
  const { condition } = character
  return {
    ...character,
    tier,
    attributes,
    skills,
    powers: growPowers({ skills, powers: character.powers }, mould),
    traits: growTraits(character.traits, mould),
    resources: hasResources
      ? Math.max(character.resources ?? 0, startingResources({ attributes, skills }, catalogue))
      : character.resources,
    condition: { ...condition, fate: Math.max(condition.fate, fate), pp: Math.max(condition.pp, pp) },
  }
}
