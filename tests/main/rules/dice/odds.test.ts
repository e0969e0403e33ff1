import { d6Chance, d6Totals } from '@main/rules/dice/d6-odds'
import { chanceOfAtLeast } from '@main/rules/dice/distribution'
import { attackChance, poolChance } from '@main/rules/dice/pool-odds'
import { describe, expect, test } from 'vitest'

/** Every way that some d6 can fall. */
function everyThrow(dice) {
  return dice === 0
    ? [[]]
    : everyThrow(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]))
}
const sum = (faces) => faces.reduce((total, face) => total + face, 0)

describe('D6', () => {
  // Percentages computed with the omnidice library, for targets 5, 10, 15, 20 and 25.
  test.each([
    [1, 'removes', [33.33, 8.33, 1.85, 0.39, 0.08]],
    [3, 'removes', [84.72, 59.18, 17.05, 3.87, 0.87]],
    [5, 'removes', [99.04, 89.0, 69.83, 33.83, 8.93]],
    [7, 'removes', [100, 99.07, 92.46, 77.27, 48.65]],
    [1, 'counts', [33.33, 8.33, 1.85, 0.39, 0.08]],
    [3, 'counts', [98.15, 63.81, 17.05, 3.87, 0.87]],
    [5, 'counts', [100, 98.38, 78.64, 35.45, 8.95]],
    [7, 'counts', [100, 99.99, 98.8, 86.78, 53.14]],
  ])('%iD, where a wild 1 %s', (dice, rule, percentages) => {
    percentages.forEach((expected, index) =>
      expect(100 * d6Chance({ dice, pips: 0 }, 5 * (index + 1), rule)).toBeCloseTo(expected, 2),
    )
  })

  test('3D reaches 15 with exactly 221 chances in 1,296', () => {
    expect(d6Chance({ dice: 3, pips: 0 }, 15, 'removes')).toBeCloseTo(221 / 1296, 14)
  })

  test.each(
    [1, 2, 3, 4, 5].flatMap((dice) => [
      [dice, 'removes'],
      [dice, 'counts'],
    ]),
  )('%iD+2 (%s) agrees with brute force', (dice, rule) => {
    const wildReaches = (needed) =>
      needed <= 1 ? 1 : needed <= 6 ? (7 - needed) / 6 : wildReaches(needed - 6) / 6
    const throws = everyThrow(dice)
    for (let target = 1; target <= 40; target++) {
      const chances = throws.map(([wild, ...others]) => {
        const rest = sum(others) + 2
        if (wild === 6) return wildReaches(target - rest - 6)
        return Number(
          (wild === 1 && rule === 'removes' ? rest - Math.max(0, ...others) : rest + wild) >= target,
        )
      })
      expect(d6Chance({ dice, pips: 2 }, target, rule)).toBeCloseTo(sum(chances) / throws.length, 11)
    }
  })

  test('the cyber die adds a plain d8', () => {
    const plain = d6Totals({ dice: 3, pips: 0 }, 'removes')
    const expected = sum([1, 2, 3, 4, 5, 6, 7, 8].map((face) => chanceOfAtLeast(plain, 15 - face))) / 8
    expect(d6Chance({ dice: 3, pips: 0 }, 15, 'removes', true)).toBeCloseTo(expected, 12)
  })

  test('a test under 1D cannot pass', () => {
    expect(d6Chance({ dice: 0, pips: 2 }, 1, 'counts')).toBe(0)
  })
})

describe('KYROS', () => {
  // Percentages published for Elemental, a game with the same dice, for 1 to 4 successes.
  test.each([
    [4, [80.3, 40.7, 11.1, 1.2]],
    [6, [91.2, 64.9, 32.0, 10.0]],
    [8, [96.1, 80.5, 53.2, 25.9]],
    [12, [99.2, 94.6, 81.9, 60.7]],
  ])('%i dice', (dice, percentages) => {
    percentages.forEach((expected, index) =>
      expect(Math.abs(100 * poolChance(dice, index + 1) - expected)).toBeLessThan(0.1),
    )
  })

  test.each([
    { successes: 0, faces: 0 },
    { successes: 1, faces: 0 },
    { successes: 0, faces: 1 },
    { successes: 0, faces: 2 },
  ])('tests and attacks agree with brute force under %o', (penalty) => {
    for (let dice = 1; dice <= 5; dice++) {
      const throws = everyThrow(dice)
      const count = (faces, holds) => faces.filter(holds).length
      for (let difficulty = 1; difficulty <= dice + 1; difficulty++) {
        const passing = throws.filter(
          (faces) => count(faces, (face) => face - penalty.faces >= 5) - penalty.successes >= difficulty,
        )
        const hitting = passing.filter(
          (faces) => count(faces, (face) => face === 1) <= count(faces, (face) => face >= 5),
        )
        expect(poolChance(dice, difficulty, penalty)).toBeCloseTo(passing.length / throws.length, 12)
        expect(attackChance(dice, difficulty, penalty)).toBeCloseTo(hitting.length / throws.length, 12)
      }
    }
  })
})
