import { anchorOfLine, anchorOfLink } from '@shared/binder/anchors'
import { expect, it } from 'vitest'

it.each([
  ['Acte 2 : l’Entrepôt', 'Acte 2 : l’Entrepôt', true],
  ['Acte 2 l’entrepôt', 'Acte 2 : l’Entrepôt', true],
  ['acte-2--lentrepôt', 'Acte 2 : l’Entrepôt', true],
  ['The case#Clues', 'Clues', true],
  ['^a1b2', 'He lies. ^a1b2', false],
])('a link to “%s” finds the line “%s”', (heading, line, isHeading) => {
  expect(anchorOfLine(line, isHeading)).toBe(anchorOfLink(heading))
  expect(anchorOfLink(heading)).toMatch(/^[a-z\d]+$/)
})

it('takes no paragraph for a heading', () => {
  expect(anchorOfLine('Clues', false)).toBe('')
})
