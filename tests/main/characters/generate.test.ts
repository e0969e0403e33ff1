import { BUILT_IN_CATALOGUE as catalogue } from '@main/catalogue/built-in'
import { generateNpc, generateSquad } from '@main/characters/generate'
import { checkBudget } from '@main/rules/characters/budget'
import { Random } from '@main/rules/dice/random'
import { promote } from '@main/rules/npc/promote'
import { expect, test } from 'vitest'
import { characterOf, gameOf } from '../../support/game'

const total = (ratings) => Object.values(ratings).reduce((sum, pips) => sum + pips, 0)

test.each([
  ['extra', 36, 3, 9, 12, 6],
  ['secondary', 45, 3, 12, 15, 6],
  ['alter-ego', 54, 3, 12, 36, 9],
  ['legend', 63, 6, 15, 72, 15],
])(
  'every %s spends the budgets exactly, and can use what they carry',
  (tier, attributes, min, max, skills, most) => {
    const faulty = generateSquad({ seed: tier, tier }, 1000, catalogue).filter(({ character: npc }) => {
      const needed = [
        ...catalogue.archetypes[npc.archetype].keySkills,
        ...npc.weapons.map((id) => catalogue.weapons[id].skill),
      ]
      return (
        total(npc.attributes) !== attributes ||
        total(npc.skills) !== skills ||
        Object.entries(npc.attributes).some(
          ([id, pips]) => pips > max || (pips < min && !(id === 'metapsychics' && pips === 0)),
        ) ||
        Object.values(npc.skills).some((pips) => pips > most) ||
        needed.some((id) => !(npc.skills[id] >= 3)) ||
        checkBudget(npc, gameOf()).breaches.length > 0 ||
        /[{}|[]/.test([npc.name, ...Object.values(npc.person).flatMap(Object.values)].join())
      )
    })
    expect(faulty.map(({ seed }) => seed)).toEqual([])
  },
)

test('a seed gives its NPC again, and thirty in a row share no line', () => {
  const squad = generateSquad({ seed: 'dock', tier: 'extra' }, 30, catalogue).map(
    ({ character }) => character,
  )
  expect(generateNpc({ seed: 'dock-3', tier: 'extra' }, catalogue)).toEqual(squad[2])
  for (const field of ['temperament', 'appearance', 'mannerism', 'motive', 'secret'])
    expect(new Set(squad.map(({ person }) => person[field].fr)).size).toBe(30)
})

test('a locked name keeps its gender and sphere while the rest changes', () => {
  for (const { seed, character } of generateSquad({ seed: 'lock', tier: 'secondary' }, 20, catalogue)) {
    const again = generateNpc({ seed: `again${seed}`, tier: 'secondary' }, catalogue, {
      character,
      locked: ['name', 'skills'],
    })
    const { gender, sphere } = character.person
    expect(again).toMatchObject({
      name: character.name,
      skills: character.skills,
      person: { gender, sphere },
    })
    expect(again.portrait).not.toEqual(character.portrait)
  }
})

test('promotion keeps the person, lowers nothing and meets each new budget', () => {
  for (let { character } of generateSquad({ seed: 'up', tier: 'extra' }, 100, catalogue))
    for (const tier of ['secondary', 'alter-ego', 'legend']) {
      const promoted = promote(character, catalogue, Random.fromSeed(character.name))
      expect(promoted).toMatchObject({ tier, name: character.name, person: character.person })
      expect(checkBudget(promoted, gameOf()).breaches).toEqual([])
      for (const part of ['attributes', 'skills'])
        expect(Object.entries(character[part]).every(([id, pips]) => promoted[part][id] >= pips)).toBe(true)
      character = promoted
    }
})

test('a player character’s traits move the skill budget, and KYROS has none', () => {
  const player = characterOf({
    traits: [
      { id: 'combat-sense', rank: 3 },
      { id: 'debt', rank: 1 },
    ],
  })
  expect(checkBudget(player, gameOf()).skills).toEqual({ spent: 0, allowed: 15 })
  expect(checkBudget(player, gameOf('kyros'))).toBeNull()
})

test('archetypes name only what the catalogue holds', () => {
  const lists = {
    keySkills: 'skills',
    otherSkills: 'skills',
    weapons: 'weapons',
    sidearms: 'weapons',
    armour: 'armour',
    implants: 'implants',
    traits: 'traits',
  }
  for (const archetype of Object.values(catalogue.archetypes))
    for (const [field, list] of Object.entries(lists))
      expect(archetype[field].filter((id) => !catalogue[list][id])).toEqual([])
})
