import type { Offer } from '@shared/advancement/purchase'
import type { Game } from '@shared/campaigns/game'
import { ATTRIBUTES } from '@shared/characters/attributes'
import { characterSchema, type Character, type Sheet } from '@shared/characters/character'
import { TIER_BUDGETS } from '../characters/budget'
import { startingResources } from '../characters/ratings'
import { beforeAdvancement } from './advance'

const { each, pp, fate } = TIER_BUDGETS.player

/** KYROS has no budget to spend, so it starts from an average person rather than from the minimum. */
const KYROS_AVERAGE = 9

/** In D6, the Resources that the sheet was created with, and the pips that PP have bought since. */
export function resourcesOf(
  sheet: Sheet,
  history: readonly Offer[],
  { ruleSet, catalogue }: Game,
): number | null {
  if (ruleSet === 'kyros') return sheet.resources
  const bought = history.filter(({ purchase }) => purchase.kind === 'resources').length
  return startingResources(beforeAdvancement(sheet, history), catalogue) + bought
}

export function newPlayerCharacter(name: string, seed: string, game: Game): Character {
  const rating = game.ruleSet === 'd6' ? each[0] : KYROS_AVERAGE
  const character = characterSchema.parse({
    name,
    tier: 'player',
    portrait: { kind: 'drawn', seed, gender: 'other' },
    attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, id === 'metapsychics' ? 0 : rating])),
    condition: { pp, fate },
  })
  return { ...character, resources: resourcesOf(character, [], game) }
}
