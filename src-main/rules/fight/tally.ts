import type { Modifier } from '@shared/dice/roll'
import type { Text } from '@shared/text'
import { limbDice, woundDice } from '../d6/test-modifiers'
import type { Fighter } from './fight'
import type { Ability } from './profile'
import type { Table } from './table'

/** A running total. It keeps its labelled modifiers only at a table that has a log to show them in. */
export class Tally {
  dice = 0
  pips = 0
  readonly modifiers: Modifier[] | null

  constructor(
    table: Table,
    readonly ability: Ability | null = null,
  ) {
    this.modifiers = table.log && (ability ? ability.modifiers.slice() : [])
    if (!ability) return
    this.dice = ability.dice
    this.pips = ability.pips
  }

  /** The name of the skill or attribute that is rolled, if one is. */
  get rating(): Text | undefined {
    return (this.ability?.modifiers[0] ?? this.modifiers?.find(({ source }) => source === 'skill'))?.name
  }

  add(source: string, dice: number, pips = 0, name?: Text): this {
    this.dice += dice
    this.pips += pips
    if (this.modifiers && (dice !== 0 || pips !== 0))
      this.modifiers.push({ source, name, dice: dice + 0, pips: pips + 0 })
    return this
  }
}

/** A fighter's test, with their wounds and conditions. In KYROS, wounds weigh on the successes instead. */
export function testTally(table: Table, fighter: Fighter, ability: Ability): Tally {
  const tally = new Tally(table, ability)
  if (table.game.ruleSet === 'd6') {
    tally.add('wounds', -woundDice(fighter.sheet, fighter.condition, ability.roll, table.game))
    tally.add('limb', -limbDice(fighter.condition, ability.roll))
  }
  for (const effect of fighter.effects) tally.add('condition', effect.dice, 0, effect.text)
  return tally
}

/** A test that a fighter makes as one of their turn's actions. It uses up any help that they were given. */
export function actionTally(table: Table, fighter: Fighter, ability: Ability): Tally {
  const tally = testTally(table, fighter, ability)
    .add('actions', 1 - fighter.declared)
    .add('help', 0, fighter.help)
  fighter.help = 0
  fighter.committed = true
  return tally
}
