import { makeDieCode, parseDieCode } from '@shared/dice/die-code'
import { makeRating, parseRating } from '@shared/dice/rating'
import { MESSAGES } from '@shared/failures/messages'
import { fold } from '@shared/text'
import { expect, test } from 'vitest'

test.each([
  ['4D+2', '4D+2'],
  ['4d6 + 2', '4D+2'],
  [' 3d ', '3D'],
  ['8D+4', '8D+4'],
  ['3D-1', '3D-1'],
])('%s reads as %s', (text, made) => {
  expect(makeDieCode(parseDieCode(text))).toBe(made)
})

test.each(['3D+x', '', 'D', '3d8', '-2D', '1000000D', '2.5D'])('“%s” is no die code', (text) => {
  expect(parseDieCode(text)).toBeNull()
})

test.each(['d6', 'kyros'])('every rating reads back in %s', (ruleSet) => {
  for (let rating = 0; rating <= 99; rating++)
    expect(parseRating(makeRating(rating, ruleSet), ruleSet)).toBe(rating)
})

test('ratings add and subtract in pips', () => {
  const pips = (text) => parseRating(text, 'd6')
  expect(makeRating(pips('2D+2') + pips('1D+1'), 'd6')).toBe('4D')
  expect(makeRating(pips('3D') - pips('1D+1'), 'd6')).toBe('1D+2')
})

test.each([
  ['', 'kyros'],
  ['-1', 'kyros'],
  ['3', 'd6'],
  ['0D-1', 'd6'],
  ['100', 'kyros'],
])('“%s” is no %s rating', (text, ruleSet) => {
  expect(parseRating(text, ruleSet)).toBeNull()
})

test('folding ignores accents, ligatures and case', () => {
  expect(fold('Cœur d’Électricité, Straße, Łódź, Søren')).toBe("coeur d'electricite, strasse, lodz, soren")
})

test('each failure’s French message asks for no parameter that the English one lacks', () => {
  const placeholders = (message) => message.match(/{{\w+}}/g) ?? []
  for (const { en, fr } of Object.values(MESSAGES))
    expect(placeholders(en)).toEqual(expect.arrayContaining(placeholders(fr)))
})
