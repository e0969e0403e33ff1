/** The chance of each whole number: `chances[i]` is that of `lowest + i`. */
export interface Distribution {
  lowest: number
  chances: readonly number[]
}

export function certain(value: number): Distribution {
  return { lowest: value, chances: [1] }
}

/** A plain die. */
export function uniform(sides: number): Distribution {
  return { lowest: 1, chances: new Array<number>(sides).fill(1 / sides) }
}

export function shifted({ lowest, chances }: Distribution, by: number): Distribution {
  return { lowest: lowest + by, chances }
}

/** The sum of two independent values. */
export function plus(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0)
  a.chances.forEach((chanceOfA, i) => {
    b.chances.forEach((chanceOfB, j) => {
      chances[i + j] = (chances[i + j] ?? 0) + chanceOfA * chanceOfB
    })
  })
  return { lowest: a.lowest + b.lowest, chances }
}

export function minus(a: Distribution, b: Distribution): Distribution {
  return plus(a, { lowest: -(b.lowest + b.chances.length - 1), chances: b.chances.toReversed() })
}

/** The sum of `count` independent values. */
export function repeated(one: Distribution, count: number): Distribution {
  let total = certain(0)
  for (let added = 0; added < count; added++) total = plus(total, one)
  return total
}

/** Several cases, each with its weight. */
export function mixed(cases: readonly (readonly [weight: number, Distribution])[]): Distribution {
  const lowest = Math.min(...cases.map(([, part]) => part.lowest))
  const end = Math.max(...cases.map(([, part]) => part.lowest + part.chances.length))
  const chances = new Array<number>(end - lowest).fill(0)
  for (const [weight, part] of cases) {
    part.chances.forEach((chance, index) => {
      const at = part.lowest + index - lowest
      chances[at] = (chances[at] ?? 0) + weight * chance
    })
  }
  return { lowest, chances }
}

export function mapped({ lowest, chances }: Distribution, change: (value: number) => number): Distribution {
  return mixed(chances.map((chance, index) => [chance, certain(change(lowest + index))]))
}

export function chanceThat({ lowest, chances }: Distribution, holds: (value: number) => boolean): number {
  const total = chances.reduce((sum, chance, index) => (holds(lowest + index) ? sum + chance : sum), 0)
  return Math.min(1, total)
}

export function chanceOfAtLeast(distribution: Distribution, target: number): number {
  return target <= distribution.lowest ? 1 : chanceThat(distribution, (value) => value >= target)
}
