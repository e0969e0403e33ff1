import { advance, beforeAdvancement } from '@main/rules/advancement/advance'
import { offersFor } from '@main/rules/advancement/offers'
import { characterSchema } from '@shared/characters/character'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { characterOf, gameOf, refusalOf } from '../../../support/game'

const game = gameOf('d6')
const withPp = (pp, fields = {}) => characterOf({ resources: 9, condition: { pp }, ...fields })
const skill = (skill) => ({ kind: 'skill', skill })
const trait = (trait) => ({ kind: 'trait', trait })
const holding = (id, rank) => ({ traits: [{ id, rank }] })
const alleys = { kind: 'speciality', skill: 'sneak', name: 'Allées' }

test.each([
  ['a skill from 4D+2 to 5D', { skills: { dodge: 5 } }, skill('dodge'), 4, { skills: { dodge: 6 } }],
  ['a skill from 5D to 5D+1', { skills: { dodge: 6 } }, skill('dodge'), 5, { skills: { dodge: 7 } }],
  ['an untrained skill at 3D', {}, skill('dodge'), 3, { skills: { dodge: 1 } }],
  [
    'a psychic skill at 2D+2',
    { attributes: { metapsychics: 8 } },
    skill('telepathy'),
    4,
    { skills: { telepathy: 1 } },
  ],
  [
    'an attribute at 3D+2',
    { attributes: { vigour: 11 } },
    { kind: 'attribute', attribute: 'vigour' },
    30,
    { attributes: { vigour: 12 } },
  ],
  [
    'an attribute at 4D',
    { attributes: { vigour: 12 } },
    { kind: 'attribute', attribute: 'vigour' },
    40,
    { attributes: { vigour: 13 } },
  ],
  ['Resources at 3D', {}, { kind: 'resources' }, 30, { resources: 10 }],
  ['a new speciality', {}, alleys, 1, { specialities: [{ name: 'Allées', points: 1 }] }],
  [
    'a speciality, however it is typed',
    { specialities: [{ skill: 'sneak', name: 'allees', points: 6 }] },
    alleys,
    1,
    { specialities: [{ name: 'allees', points: 7 }] },
  ],
  ['a new ability of rank 3', {}, trait('combat-sense'), 15, holding('combat-sense', 3)],
  ['one more rank of an advantage', holding('contacts', 2), trait('contacts'), 5, holding('contacts', 3)],
  ['a rank off a disadvantage', holding('debt', 2), trait('debt'), 10, holding('debt', 1)],
  [
    'the end of a disadvantage whose lowest rank is 3',
    holding('achilles-heel', 3),
    trait('achilles-heel'),
    30,
    { traits: [] },
  ],
])('%s', (_, fields, purchase, cost, expected) => {
  expect(advance(withPp(cost, fields), purchase, game).character).toMatchObject({
    ...expected,
    condition: { pp: 0 },
  })
  expect(refusalOf(() => advance(withPp(cost - 1, fields), purchase, game))).toBe('advancement-too-dear')
})

test.each([
  ['Metapsychics for someone who has none', {}, { kind: 'attribute', attribute: 'metapsychics' }],
  ['a psychic skill for them', {}, skill('telepathy')],
  ['Resources for a tier that has none', { resources: null }, { kind: 'resources' }],
  ['a rank past the highest', holding('contacts', 4), trait('contacts')],
  ['a disadvantage that is not held', {}, trait('debt')],
  ['a skill that does not exist', {}, skill('constructor')],
  ['a trait that does not exist', {}, trait('__proto__')],
])('no PP buy %s', (_, fields, purchase) => {
  expect(refusalOf(() => advance(withPp(999, fields), purchase, game))).toBe('advancement-not-offered')
})

test('KYROS has no advancement', () => {
  expect(refusalOf(() => advance(withPp(99), skill('dodge'), gameOf('kyros')))).toBe('advancement-needs-d6')
})

test('any run of purchases leaves a valid sheet, and unwinds to the one first made', async () => {
  const created = withPp(9999, {
    skills: { dodge: 4 },
    specialities: [{ skill: 'sneak', name: 'Allées', points: 2 }],
    ...holding('debt', 2),
  })
  await fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 25 }), (picks) => {
      let character = created
      const history = []
      for (const pick of picks) {
        const offers = offersFor(character, game.catalogue)
        const step = advance(character, offers[pick % offers.length].purchase, game)
        character = characterSchema.parse(step.character)
        history.unshift(step.offer)
      }
      expect({ ...beforeAdvancement(character, history), condition: created.condition }).toEqual(created)
    }),
    { seed: 6, numRuns: 40 },
  )
})
