import { z } from 'zod'
import type { Bilingual } from '../text'

export const NPC_TIERS = ['extra', 'secondary', 'alter-ego', 'legend'] as const
export const npcTierSchema = z.enum(NPC_TIERS)
export type NpcTier = z.infer<typeof npcTierSchema>

export const tierSchema = z.enum([...NPC_TIERS, 'player'])
export type Tier = z.infer<typeof tierSchema>

export const TIER_NAMES: Record<Tier, Bilingual> = {
  extra: { en: 'Extra', fr: 'Figurant' },
  secondary: { en: 'Secondary', fr: 'Secondaire' },
  'alter-ego': { en: 'Alter ego', fr: 'Alter ego' },
  legend: { en: 'Legend', fr: 'Légende' },
  player: { en: 'Player character', fr: 'Personnage joueur' },
}

/** Null for a legend and for a player character. */
export function tierAbove(tier: Tier): NpcTier | null {
  return tier === 'player' ? null : (NPC_TIERS[NPC_TIERS.indexOf(tier) + 1] ?? null)
}
