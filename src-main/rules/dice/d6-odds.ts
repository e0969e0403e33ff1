import type { DieCode } from '@shared/dice/die-code'
import type { WildOneRule } from './d6-roll'
import {
  certain,
  chanceOfAtLeast,
  mixed,
  plus,
  repeated,
  shifted,
  uniform,
  type Distribution,
} from './distribution'

/** An exploding die is followed through this many 6s. What is left out is under 1 in 10^15. */
const EXPLOSIONS = 20

/** A die that is thrown again on every 6, such as a PP die. */
export const EXPLODING_DIE: Distribution = {
  lowest: 1,
  chances: Array.from({ length: 6 * EXPLOSIONS }, (_, index) =>
    index % 6 === 5 ? 0 : 6 ** -(Math.floor(index / 6) + 1),
  ),
}
const WILD_DIE_BUT_ONE: Distribution = { lowest: 2, chances: EXPLODING_DIE.chances.slice(1) }

/** The sum of plain dice less the highest of them. */
function withoutHighest(dice: number): Distribution {
  if (dice === 0) return certain(0)
  const allAtMost = (top: number) =>
    repeated({ lowest: 1, chances: new Array<number>(top).fill(1 / 6) }, dice)
  // The highest die is `top` when all are at most `top`, but not all are under it.
  return mixed(
    [1, 2, 3, 4, 5, 6].flatMap((top): [number, Distribution][] => {
      const reached: [number, Distribution] = [1, shifted(allAtMost(top), -top)]
      return top === 1 ? [reached] : [reached, [-1, shifted(allAtMost(top - 1), -top)]]
    }),
  )
}

const known = new Map<string, Distribution>()

function totalsOfDice(dice: number, rule: WildOneRule, cyber: boolean): Distribution {
  const plain = repeated(uniform(6), dice - 1)
  const totals = mixed([
    [1, plus(plain, WILD_DIE_BUT_ONE)],
    [1 / 6, rule === 'removes' ? withoutHighest(dice - 1) : shifted(plain, 1)],
  ])
  const cleaned = { ...totals, chances: totals.chances.map((chance) => Math.max(0, chance)) }
  return cyber ? plus(cleaned, uniform(8)) : cleaned
}

/** The exact totals of a code of at least 1D. */
export function d6Totals({ dice, pips }: DieCode, rule: WildOneRule, cyber = false): Distribution {
  const key = `${dice} ${rule} ${cyber}`
  const totals = known.get(key) ?? totalsOfDice(dice, rule, cyber)
  known.set(key, totals)
  return shifted(totals, pips)
}

/** A test brought under 1D fails unrolled. */
export function d6Chance(code: DieCode, difficulty: number, rule: WildOneRule, cyber = false): number {
  return code.dice < 1 ? 0 : chanceOfAtLeast(d6Totals(code, rule, cyber), difficulty)
}
