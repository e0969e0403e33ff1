import { offered } from '@shared/catalogue/entry'
import type { Sheet } from '@shared/characters/character'
import type { NpcTier } from '@shared/characters/tiers'
import type { Text } from '@shared/text'
import type { Mould } from './training'

export type Equipment = Pick<Sheet, 'weapons' | 'armour' | 'implants' | 'gear'>

/** `armour` is the stretch of the archetype's list, from weakest to strongest, that the tier draws from. */
const OUTFITS: Record<NpcTier, { sidearm: number; implants: number; armour: [number, number] }> = {
  extra: { sidearm: 0.3, implants: 0.15, armour: [0, 0.5] },
  secondary: { sidearm: 0.5, implants: 0.5, armour: [0, 0.8] },
  'alter-ego': { sidearm: 0.8, implants: 1.3, armour: [0.3, 1] },
  legend: { sidearm: 1, implants: 2.3, armour: [0.6, 1] },
}

/** With `skills` locked, only the weapons that they cover are drawn. */
export function drawEquipment(
  { tier, archetype, catalogue, random }: Mould,
  keepsake: Text | undefined,
  skills?: Sheet['skills'],
): Equipment {
  const outfit = OUTFITS[tier]
  const weaponOf = (ids: string[]) =>
    random
      .shuffled(offered(catalogue.weapons, ids))
      .filter(({ skill }) => !skills || Object.hasOwn(skills, skill))
      .slice(0, 1)
  const weapons = [
    ...weaponOf(archetype.weapons),
    ...(random.chance(outfit.sidearm) ? weaponOf(archetype.sidearms) : []),
  ]
  const armours = offered(catalogue.armour, archetype.armour).sort((a, b) => a.protection - b.protection)
  const [weakest, strongest] = outfit.armour
  const armour = armours[Math.floor((weakest + random.fraction() * (strongest - weakest)) * armours.length)]
  const implants = random
    .shuffled(offered(catalogue.implants, archetype.implants))
    .slice(0, Math.floor(outfit.implants + random.fraction()))
  return {
    weapons: [...new Set(weapons.map(({ id }) => id))],
    armour: armour?.id ?? null,
    implants: implants.map(({ id }) => id),
    gear: [...random.shuffled(archetype.gear).slice(0, 2), ...(keepsake ? [keepsake] : [])],
  }
}
