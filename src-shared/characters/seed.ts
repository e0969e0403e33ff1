/** A seed names a series and a place in it: `dock-3` is the third of `dock`, and `dock` alone is the first. */
export function parseSeed(seed: string): { series: string; place: number } {
  const [, series, place] = /^(.+)[-:#/ ](\d{1,6})$/.exec(seed) ?? []
  return series && place ? { series, place: Number(place) } : { series: seed, place: 1 }
}

export function seedAfter(seed: string, steps: number): string {
  const { series, place } = parseSeed(seed)
  return steps === 0 ? seed : `${series}-${place + steps}`
}

/** Short enough to read out or note down. */
export function freshSeed(): string {
  return crypto.randomUUID().slice(0, 6)
}
