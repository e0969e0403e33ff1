import { outdatedBackups } from '@main/storage/thinning'
import { expect, test } from 'vitest'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const NOW = Date.UTC(2030, 5, 15, 23, 59)

const made = (time, reason = 'timer') => ({ id: String(time), madeAt: new Date(time).toISOString(), reason })
function thinned(backups, now) {
  const outdated = outdatedBackups(backups, now)
  return backups.filter((backup) => !outdated.includes(backup))
}

test('an evening keeps its last eight backups, then the last of each hour', () => {
  const evening = Array.from({ length: 16 }, (_, rank) => made(NOW - rank * 15 * MINUTE))
  expect(thinned(evening, NOW).map(({ madeAt }) => madeAt.slice(11, 16))).toEqual(
    '23:59 23:44 23:29 23:14 22:59 22:44 22:29 22:14 21:59 20:59'.split(' '),
  )
})

test('a year of daily play, thinned as it goes, keeps a few dozen that reach back to its first month', () => {
  let backups = []
  for (let day = 365; day >= 0; day--) {
    for (let quarter = 7; quarter >= 0; quarter--) {
      const now = NOW - day * DAY - quarter * 15 * MINUTE
      backups = thinned([made(now), ...backups], now)
    }
  }
  const ages = backups.map(({ madeAt }) => Math.floor((NOW - Date.parse(madeAt)) / DAY))
  expect(ages.length).toBeLessThan(50)
  expect(ages).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]))
  expect(ages.at(-1)).toBeGreaterThan(365 - 37)
})

test.each([
  [13, true],
  [15, false],
])('the backup before an import, %i days on, is kept: %s', (days, isKept) => {
  const time = NOW - days * DAY
  const landmark = made(time - 20 * MINUTE, 'import')
  const later = Array.from({ length: 9 }, (_, rank) => made(time - rank * MINUTE))
  expect(thinned([...later, landmark], NOW).includes(landmark)).toBe(isKept)
})
