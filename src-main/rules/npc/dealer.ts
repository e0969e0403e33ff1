import { parseSeed } from '@shared/characters/seed'
import { Random } from '../dice/random'

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b))

/**
 * All the chance in one NPC. Names and lines are dealt from decks that a whole series of seeds shares, so
 * that nothing comes twice in a squad until its deck runs out.
 */
export class Dealer {
  private readonly series: string
  private readonly place: number

  constructor(seed: string) {
    const { series, place } = parseSeed(seed)
    this.series = series
    this.place = place
  }

  /** Each topic has its own dice, so that locking one field does not change the others. */
  random(topic: string): Random {
    return Random.fromSeed(`${topic}/${this.series}/${this.place}`)
  }

  deal<Card>(topic: string, cards: readonly Card[]): Card | undefined {
    return this.cut(topic, cards, this.place, 1)[0]
  }

  /** Deals from a deck that takes a share of each pool, however large the pools are. */
  dealMixed<Card>(topic: string, pools: { cards: readonly Card[]; share: number }[]): Card | undefined {
    const lap = Math.floor(this.place / pools.reduce((size, { share }) => size + share, 0))
    const deck = pools.flatMap(({ cards, share }, pool) =>
      this.cut(`${topic}/${pool}`, cards, lap * share, share),
    )
    return this.deal(topic, deck)
  }

  /** Stepping by a stride that shares no divisor with the deck's size visits every card once. */
  private cut<Card>(topic: string, cards: readonly Card[], from: number, count: number): Card[] {
    if (cards.length === 0) return []
    const random = Random.fromSeed(`${topic}/${this.series}`)
    const top = random.die(cards.length)
    let stride = random.die(cards.length)
    while (greatestDivisor(stride, cards.length) !== 1) stride++
    return Array.from(
      { length: Math.min(count, cards.length) },
      (_, step) => cards[(top + (from + step) * stride) % cards.length],
    ).filter((card) => card !== undefined)
  }
}
