export interface Result {
  work: string
  figure: string
  target: string
  /** Null for a figure that has no target. */
  holds: boolean | null
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]
}

export const median = (values: number[]) => percentile(values, 0.5)

export const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })
export const ms = (value: number) => `${figure(value)} ms`

export function millisecondsOf(work: () => unknown) {
  const start = performance.now()
  work()
  return performance.now() - start
}

export const TABLE_HEAD = '| Work | Measured | Target | Holds |\n| --- | --- | --- | --- |'

export function rowOf({ work, figure, target, holds }: Result) {
  return `| ${work} | ${figure} | ${target} | ${holds === null ? '' : holds ? 'yes' : '**no**'} |`
}
