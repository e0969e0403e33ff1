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

/** Futures this far under a float's precision cannot show in a sum, and huge pools make millions of them. */
const NEGLIGIBLE = Number.EPSILON / 1000

interface Future {
  resistance: number
  chance: number
}

/** The chance of each resistance. At 0 the suspect has broken. */
type Row = Float64Array

function add(row: Row, resistance: number, chance: number): void {
  const left = Math.max(0, resistance)
  row[left] = (row[left] ?? 0) + chance
}

/** Every way that an interrogation can go from a board, followed at once: nothing is sampled. */
export class Futures {
  /** The mean number of pressure rolls so far. */
  rolls = 0
  /** A row for each number of attempts left. */
  private readonly rows = new Map<number, Row>()
  private brokenEarlier = 0
  private readonly multipliers: number[]

  constructor({ resistance, fullResistance, attempts }: Board, rules: HouseRules) {
    this.multipliers = Array.from({ length: resistance + 1 }, (_, left) =>
      multiplierAt(left, fullResistance, rules),
    )
    add(this.rowAt(attempts), resistance, 1)
  }

  /** The chance that the suspect has broken so far. */
  get broken(): number {
    return Math.min(
      1,
      [...this.rows.values()].reduce((sum, row) => sum + (row[0] ?? 0), this.brokenEarlier),
    )
  }

  excuse(results: readonly ExcuseResult[]): this {
    for (const [attempts, open] of this.takeAll()) {
      for (const { chance, attemptsGained, resistanceLost } of results) {
        const row = this.rowAt(attempts + attemptsGained)
        for (const future of open) add(row, future.resistance - resistanceLost, future.chance * chance)
      }
    }
    return this
  }

  press(successes: Distribution): this {
    for (const [attempts, open] of this.takeAll()) this.pressFrom(attempts, open, successes)
    return this
  }

  /** Pressure always leads to one attempt fewer, so one sweep from the most attempts down ends every future. */
  pressToTheEnd(successes: Distribution): this {
    for (let attempts = Math.max(...this.rows.keys()); attempts > 0; attempts--)
      this.pressFrom(attempts, this.take(attempts), successes)
    return this
  }

  private pressFrom(attempts: number, open: Future[], { lowest, chances }: Distribution): void {
    const row = this.rowAt(attempts - 1)
    for (const { resistance, chance } of open) {
      this.rolls += chance
      const multiplier = this.multipliers[resistance] ?? 1
      chances.forEach((chanceOfRoll, index) =>
        add(row, resistance - (lowest + index) * multiplier, chance * chanceOfRoll),
      )
    }
  }

  private rowAt(attempts: number): Row {
    const left = Math.max(0, attempts)
    const row = this.rows.get(left) ?? new Float64Array(this.multipliers.length)
    this.rows.set(left, row)
    return row
  }

  /** Removes a row, counts its confessions, and returns the futures in it that go on. */
  private take(attempts: number): Future[] {
    const open: Future[] = []
    this.rows.get(attempts)?.forEach((chance, resistance) => {
      if (resistance === 0) this.brokenEarlier += chance
      else if (attempts > 0 && chance > NEGLIGIBLE) open.push({ resistance, chance })
    })
    this.rows.delete(attempts)
    return open
  }

  private takeAll(): (readonly [attempts: number, open: Future[]])[] {
    return [...this.rows.keys()]
      .map((attempts) => [attempts, this.take(attempts)] as const)
      .filter(([, open]) => open.length > 0)
  }
}
