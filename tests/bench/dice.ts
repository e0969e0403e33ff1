import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import { rollD6 } from '@main/rules/dice/d6-roll'
import { rollPool } from '@main/rules/dice/pool-roll'
import { Random } from '@main/rules/dice/random'
import { figure, median, millisecondsOf } from './results'

const LEAST_RATIO = 20

/** Rolls a second. The totals are added up and checked, so that the compiler cannot drop the work. */
function rateOf(roll: () => number, count: number) {
  let sum = 0
  const elapsed = millisecondsOf(() => {
    for (let done = 0; done < count; done++) sum += roll()
  })
  if (!(sum > 0)) throw new Error('The dice rolled nothing')
  return (1000 * count) / elapsed
}

export function* dice() {
  const random = Random.fromSeed('bench')
  const cases = [
    ['5D with a wild die', '4d6+1d6!', () => rollD6(random, { dice: 5, pips: 0 }, 'removes').total],
    ['a KYROS pool of 10', '10d6>=5', () => rollPool(random, 10).successes],
  ] as const
  for (const [name, notation, ours] of cases) {
    const parsed = new DiceRoll(notation)
    const theirs = () => parsed.roll().length
    const turns = Array.from({ length: 7 }, () => [rateOf(ours, 200_000), rateOf(theirs, 2000)])
    const [own, library] = [0, 1].map((side) => median(turns.map((turn) => turn[side])))
    yield {
      work: `Rolling ${name}`,
      figure: `${figure(own)} a second, ${figure(own / library)} times the library`,
      target: `${LEAST_RATIO} times`,
      holds: own >= LEAST_RATIO * library,
    }
  }
}
