import type { HouseRules } from '@shared/campaigns/house-rules'
import type { Distribution } from '../dice/distribution'
import type { Board } from './state'
import { multiplierAt } from './stress'

/** One way that an excuse may turn out. */
export interface ExcuseResult {
  chance: number
  attemptsGained: number
  resistanceLost: number
}

/** Every way that an interrogation can go from a board, followed at once: nothing is sampled. */
export class Futures {
  /** The chance that the suspect has broken so far. */
  broken = 0
  /** The mean number of pressure rolls so far. */
  rolls = 0
  /** For each number of attempts left, the chance of each resistance. Futures that have ended are left out. */
  private open = new Map<number, Float64Array>()
  private readonly multipliers: number[]

  constructor({ resistance, fullResistance, attempts }: Board, rules: HouseRules) {
    this.multipliers = Array.from({ length: resistance + 1 }, (_, left) =>
      multiplierAt(left, fullResistance, rules),
    )
    this.reach(1, attempts, resistance)
  }

  excuse(results: readonly ExcuseResult[]): this {
    this.advance((chance, attempts, resistance) => {
      for (const result of results)
        this.reach(
          chance * result.chance,
          attempts + result.attemptsGained,
          resistance - result.resistanceLost,
        )
    })
    return this
  }

  press(successes: Distribution): this {
    this.advance((chance, attempts, resistance) => this.pressOne(successes, chance, attempts, resistance))
    return this
  }

  /** Pressure only ever leads to one attempt fewer, so a single sweep from the most attempts down ends every future. */
  pressToTheEnd(successes: Distribution): this {
    for (let attempts = Math.max(0, ...this.open.keys()); attempts > 0; attempts--) {
      this.open.get(attempts)?.forEach((chance, resistance) => {
        if (chance > 0) this.pressOne(successes, chance, attempts, resistance)
      })
      this.open.delete(attempts)
    }
    return this
  }

  private advance(follow: (chance: number, attempts: number, resistance: number) => void): void {
    const before = this.open
    this.open = new Map()
    for (const [attempts, chances] of before) {
      chances.forEach((chance, resistance) => {
        if (chance > 0) follow(chance, attempts, resistance)
      })
    }
  }

  private pressOne({ lowest, chances }: Distribution, chance: number, attempts: number, resistance: number) {
    this.rolls += chance
    const multiplier = this.multipliers[resistance] ?? 1
    chances.forEach((chanceOfRoll, index) => {
      this.reach(chance * chanceOfRoll, attempts - 1, resistance - (lowest + index) * multiplier)
    })
  }

  private reach(chance: number, attempts: number, resistance: number): void {
    if (resistance <= 0) this.broken = Math.min(1, this.broken + chance)
    // Futures far under a float's precision cannot show in the sum, and huge pools would make millions of them.
    else if (attempts > 0 && chance > Number.EPSILON / 1e3) {
      let chances = this.open.get(attempts)
      if (!chances) this.open.set(attempts, (chances = new Float64Array(this.multipliers.length)))
      chances[resistance] = (chances[resistance] ?? 0) + chance
    }
  }
}
