import { answerD6, rollD6, rollUnseen } from '@main/rules/dice/d6-roll'
import { answerPool, rollPool } from '@main/rules/dice/pool-roll'
import { Random } from '@main/rules/dice/random'
import { parseDieCode } from '@shared/dice/die-code'
import { expect, test } from 'vitest'
import { refusalOf } from '../../../support/game'
import { scriptedDice } from '../../../support/scripted-dice'

test.each([
  ['3D+2', [4, 3, 5], 'removes', 14, null],
  ['2D', [2, 6, 6, 1], 'removes', 15, null],
  ['4D', [5, 6, 2, 1], 'removes', 7, 'removed'],
  ['4D', [5, 6, 2, 1], 'counts', 14, 'complication'],
  ['1D+1', [1], 'removes', 1, 'removed'],
])('%s showing %j (%s) is %i, whether rolled or typed', (text, faces, rule, total, wildOne) => {
  const code = parseDieCode(text)
  expect(rollD6(scriptedDice(faces), code, rule)).toMatchObject({ total, wildOne })
  expect(answerD6({ kind: 'faces', faces }, scriptedDice(), code, rule)).toMatchObject({ total, wildOne })
})

test.each([
  [[4, 3], 'wrong-face-count'],
  [[4, 3, 2, 1], 'wrong-face-count'],
  [[4, 3, 6], 'wild-die-unfinished'],
  [[4, 7, 2], 'bad-face'],
])('3D cannot show %j', (faces, code) => {
  expect(
    refusalOf(() => answerD6({ kind: 'faces', faces }, scriptedDice(), { dice: 3, pips: 0 }, 'removes')),
  ).toBe(code)
})

test('the cyber d8 is typed last', () => {
  const roll = answerD6(
    { kind: 'faces', faces: [4, 6, 2, 8] },
    scriptedDice(),
    { dice: 2, pips: 0 },
    'removes',
    true,
  )
  expect(roll).toMatchObject({ faces: [4], wild: [6, 2], cyber: 8, total: 20 })
})

test.each([
  [{ successes: 0, faces: 0 }, 3],
  [{ successes: 1, faces: 0 }, 2],
  [{ successes: 0, faces: 1 }, 1],
  [{ successes: 4, faces: 0 }, 0],
])('6 5 5 4 1 under %o gives %i successes', (penalty, successes) => {
  expect(rollPool(scriptedDice(6, 5, 5, 4, 1), 5, penalty)).toMatchObject({
    successes,
    naturalSuccesses: 3,
    failures: 1,
  })
})

test('a pool cannot give more results than it has dice', () => {
  const calledOut = (value) =>
    refusalOf(() => answerPool({ kind: 'result', value, ones: 1 }, scriptedDice(), 4))
  expect([calledOut(3), calledOut(4)]).toEqual([null, 'too-many-successes'])
})

test('the generator resumes from its stored position', () => {
  const random = Random.fromSeed('resume')
  random.die(6)
  const resumed = new Random(JSON.parse(JSON.stringify(random.state)))
  const next = (source) => Array.from({ length: 20 }, () => source.die(6))
  expect(next(resumed)).toEqual(next(random))
})

test('the first die of neighbouring seeds is fair', () => {
  const counts = [0, 0, 0, 0, 0, 0]
  for (let seed = 0; seed < 12_000; seed++) counts[Random.fromSeed(seed).die(6) - 1]++
  const chiSquare = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0)
  // The 99.9th percentile, with five degrees of freedom.
  expect(chiSquare).toBeLessThan(20.5)
})

test.each(['removes', 'counts'])(
  'an unseen roll takes the same dice to the same total, when a wild 1 %s',
  (rule) => {
    const [seen, unseen] = [Random.fromSeed(rule), Random.fromSeed(rule)]
    for (let count = 0; count < 2000; count++) {
      const code = { dice: 1 + (count % 7), pips: count % 3 }
      const { total, wildOne } = rollD6(seen, code, rule)
      expect(rollUnseen(unseen, code, rule)).toMatchObject({ total, wildOne })
    }
    expect(unseen.state).toEqual(seen.state)
  },
)
