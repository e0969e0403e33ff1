import { refuse } from '@shared/failures/failure'
import type { PlainQuestion } from '@shared/fight/question'
import type { Fighter } from './fight'
import type { Table } from './table'

/** The total of dice that are simply added up. They are the GM's, so they wait only when every roll is typed. */
export function throwPlain(
  table: Table,
  fighter: Fighter,
  about: PlainQuestion['about'],
  dice: number,
  { sides = 6, faces }: { sides?: number; faces?: number[] } = {},
): number {
  if (table.byHand && table.ask && dice > 0) {
    const answer = table.ask({ kind: 'plain', fighterId: fighter.id, who: fighter.label, about, dice, sides })
    if (answer.kind !== 'dice' || answer.dice.kind === 'faces') refuse('fight-wrong-answer')
    if (answer.dice.kind === 'result') {
      const { value } = answer.dice
      return value >= dice && value <= dice * sides
        ? value
        : refuse('fight-impossible-total', { least: dice, most: dice * sides })
    }
  }
  let total = 0
  for (let die = 0; die < dice; die++) {
    const face = table.dice.die(sides)
    faces?.push(face)
    total += face
  }
  return total
}
