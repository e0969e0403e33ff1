import type { Hazard, Stretch } from '@shared/chase/route'
import type { Scenery } from '@shared/chase/scenery'
import type { Text } from '@shared/text'
import type { Random } from '../dice/random'

const HAZARD_CHANCE = 0.25
const HAZARD_SHARES = [
  { difficulty: 5, share: 50 },
  { difficulty: 10, share: 30 },
  { difficulty: 15, share: 20 },
] as const
/** 100 to 300 m in a vehicle are 15 to 45 m on foot. */
const LENGTH_ON_FOOT = 0.15

/** Picks what has not been picked yet, as long as there is any. */
function pickFresh<Item>(random: Random, items: readonly Item[], used: Set<Item>): Item {
  const fresh = items.filter((item) => !used.has(item))
  const item = random.pick(fresh.length > 0 ? fresh : items)
  used.add(item)
  return item
}

export function generateStretches(
  scenery: Scenery,
  count: number,
  onFoot: boolean,
  random: Random,
): Stretch[] {
  const usedPlaces = new Set<Text>()
  const usedHazards = new Set<Hazard>()
  const [shortest, longest] = scenery.lengths
  const drawHazard = () => {
    const { difficulty } = random.pickWeighted(HAZARD_SHARES, ({ share }) => share)
    const hazards = scenery.hazards.filter((hazard) => hazard.difficulty === difficulty)
    return pickFresh(random, hazards, usedHazards)
  }
  return Array.from({ length: count }, (_, index) => {
    const { terrain, places } = random.pickWeighted(scenery.terrains, ({ share }) => share)
    const metres = 10 * random.between(shortest / 10, longest / 10)
    return {
      name: pickFresh<Text>(random, places, usedPlaces),
      length: onFoot ? Math.round(metres * LENGTH_ON_FOOT) : metres,
      terrain,
      // The leader starts on the first stretch, and could not slow down for a hazard there.
      hazard: index > 0 && random.chance(HAZARD_CHANCE) ? drawHazard() : null,
    }
  })
}
