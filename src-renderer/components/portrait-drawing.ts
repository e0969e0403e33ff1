import { createAvatar } from '@dicebear/core'
import * as openPeeps from '@dicebear/open-peeps'
import type { Gender } from '@shared/characters/character'

type Heads = NonNullable<openPeeps.Options['head']>

const FEMALE_HEADS: Heads = ['bangs', 'bangs2', 'bantuKnots', 'bun', 'bun2', 'cornrows', 'grayBun', 'grayMedium', 'long', 'longBangs', 'longCurly', 'medium1', 'medium2', 'medium3', 'mediumBangs', 'mediumBangs2', 'mediumBangs3', 'mediumStraight']
const MALE_HEADS: Heads = ['dreads2', 'flatTop', 'grayShort', 'hatBeanie', 'mohawk2', 'noHair1', 'noHair2', 'noHair3', 'pomp', 'shaved2', 'shaved3', 'short1', 'short2', 'short3', 'short4', 'short5', 'twists']
const HEADS: Record<Gender, Heads> = { female: FEMALE_HEADS, male: MALE_HEADS, other: [...FEMALE_HEADS, ...MALE_HEADS] }

const drawn = new Map<string, string>()

/** A face in Pablo Stanley's Open Peeps style (CC0), as a data URL. */
export function drawPortrait(seed: string, gender: Gender): string {
  const key = `${gender} ${seed}`
  const url =
    drawn.get(key) ??
    createAvatar(openPeeps, {
      seed,
      head: HEADS[gender],
      face: ['blank', 'calm', 'contempt', 'driven', 'serious', 'solemn', 'suspicious', 'tired', 'smile'],
      facialHairProbability: gender === 'male' ? 40 : 0,
      accessories: ['glasses', 'glasses2', 'glasses4', 'sunglasses', 'sunglasses2'],
      accessoriesProbability: 18,
      skinColor: ['f3d9c0', 'ecc9a6', 'dcb087', 'c39068', '9c6c49'],
      clothingColor: ['3d4a63', '5b4636', '44584a', '6b3a3a', '55565c', '8a7a55'],
      headContrastColor: ['3a2c22', '6b4a2b', 'b08d57', '9a9a9a', '7a3b22'],
      backgroundColor: ['c9bfa8', 'aab4bd', 'b3bba6', 'c7ada0', 'b5adbd'],
    }).toDataUri()
  drawn.set(key, url)
  return url
}
