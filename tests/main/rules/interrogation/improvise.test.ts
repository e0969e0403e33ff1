import { Random } from '@main/rules/dice/random'
import { improvise } from '@main/rules/interrogation/improvise'
import { EXCUSES } from '@resources/interrogation/excuses'
import { TELLS } from '@resources/interrogation/tells'
import { expect, it } from 'vitest'
import { characterOf } from '../../../support/game'

const offer = (fields, seed, avoid = []) =>
  improvise(characterOf(fields), avoid, { excuses: EXCUSES, tells: TELLS }, Random.fromSeed(seed))

function everythingSaid(fields, language) {
  return Array.from({ length: 120 }, (_, seed) => offer(fields, seed))
    .flatMap(({ excuses, slips }) => [...excuses, ...Object.values(slips).map(({ tell }) => tell)])
    .map((text) => text[language])
    .join('\n')
}

it('gives a driver’s excuses to drivers only', () => {
  expect(everythingSaid({ skills: { piloting: 6 } }, 'en')).toContain('cloned my plates')
  expect(everythingSaid({ skills: { hacking: 6 } }, 'en')).not.toContain('cloned my plates')
})

it.each([
  ['female', /je suis arrivée,/, /je suis arrivé,|[{|}]/],
  ['male', /je suis arrivé,/, /je suis arrivée|[{|}]/],
  ['other', /chez ma sœur/, /je suis arrivé|[{|}]/],
])('makes the French agree with a %s suspect', (gender, expected, wrong) => {
  const said = everythingSaid({ person: { gender } }, 'fr')
  expect(said).toMatch(expected)
  expect(said).not.toMatch(wrong)
})

it('does not repeat an excuse that is already on the board', () => {
  const { excuses } = offer({}, 1)
  const more = offer({}, 1, excuses).excuses
  expect(new Set([...excuses, ...more].map(({ en }) => en)).size).toBe(6)
})

it('has a broken suspect give up the secret on their sheet', () => {
  expect(offer({ person: { secret: 'Owes the triad' } }, 1).slips.broken.reveals).toBe('Owes the triad')
})
