import { codeOfRating } from '@shared/dice/die-code'
import { refuse } from '@shared/failures/failure'
import type { TestCommand } from '@shared/fight/command'
import type { Purpose } from '@shared/fight/log'
import { d6Opposed, d6Test, type Outcome } from '../d6/tests'
import { degreeOf, helpOf, HURRYING_DIFFICULTY } from '../free-test/d6-tables'
import { kyrosOpposed, kyrosTest } from '../kyros/pools'
import { fighterOf, type Fighter } from './fight'
import { dealCode } from './perils'
import type { Ability } from './profile'
import { note, requireRuleSet, type Table } from './table'
import { actionTally, Tally, testTally } from './tally'
import { spendMajor } from './turn-budget'

/** A difficulty, or someone who opposes the test with an ability. */
type Against = Tally | { fighter: Fighter; ability: Ability }

function rollTest(
  table: Table,
  fighter: Fighter,
  purpose: Purpose,
  own: Tally,
  against: Against,
  fate: boolean,
): Outcome {
  if (fate) requireRuleSet(table, 'd6')
  const d6 = table.game.ruleSet === 'd6'
  const outcome =
    against instanceof Tally
      ? (d6 ? d6Test : kyrosTest)(table, fighter, purpose, own, against, fate)
      : (d6 ? d6Opposed : kyrosOpposed)(
          table,
          purpose,
          fighter,
          own,
          against.fighter,
          testTally(table, against.fighter, against.ability),
          fate,
        )
  const { passed, fumbled, margin } = outcome
  const event = passed ? 'passes' : fumbled ? 'fumbles' : 'fails'
  table.log?.push({
    type: 'event',
    event,
    who: fighter.label,
    whoId: fighter.id,
    amount: margin,
    degree: d6 ? degreeOf(margin) : undefined,
  })
  return outcome
}

/** Spends what a called test costs, and gives both sides of it. */
export function setUpTest(
  table: Table,
  fighter: Fighter,
  command: TestCommand,
): { own: Tally; opposition: Against } {
  const { fight } = table
  const { against, preparing, hurrying, helpsId } = command
  if (preparing > 0 || hurrying > 0 || helpsId !== null) requireRuleSet(table, 'd6')
  const ability = fighter.profile.test(command.tested)
  if (command.takesAction) spendMajor(table, fighter)
  const own = command.takesAction
    ? actionTally(table, fighter, ability)
    : testTally(table, fighter, ability).add('help', 0, fighter.help)
  fighter.help = 0
  own.add('preparing', preparing).add('gm', command.dice)
  let opposition: Against
  if (against.kind === 'fighter') {
    const opponent = fighterOf(fight, against.id)
    own.add('hurrying', 0, -HURRYING_DIFFICULTY[hurrying])
    opposition = { fighter: opponent, ability: opponent.profile.test(against.tested) }
  } else
    opposition = new Tally(table)
      .add('difficulty', 0, against.value)
      .add('hurrying', 0, HURRYING_DIFFICULTY[hurrying])
  return { own, opposition }
}

/** Any test that the GM calls for, in or out of turn. */
export function callTest(table: Table, fighter: Fighter, command: TestCommand): void {
  const { helpsId } = command
  const { own, opposition } = setUpTest(table, fighter, command)
  const { passed, margin } = rollTest(table, fighter, 'test', own, opposition, command.fate)
  if (command.secret) for (const entry of table.log ?? []) if (entry.type === 'roll') entry.open = false
  if (helpsId === null) return
  const helped = fighterOf(table.fight, helpsId)
  const points = helpOf(margin)
  helped.help += passed ? points : -points
  note(table, passed ? 'helps' : 'hinders', fighter, helped.label, points)
}

/** A test of the power's skill, against its difficulty or the target's Willpower. */
export function usePower(
  table: Table,
  psychic: Fighter,
  powerId: string,
  target: Fighter | null,
  fate: boolean,
): void {
  const known = psychic.sheet.powers.includes(powerId) ? table.game.catalogue.powers[powerId] : undefined
  const { name, description, skill, difficulty, damage } =
    known ?? refuse('fight-not-on-sheet', { name: psychic.label })
  const needsTarget = () => (target === psychic ? null : target) ?? refuse('fight-needs-target')
  const victims = damage === null ? [] : [needsTarget()]
  const against: Against = difficulty
    ? new Tally(table).add('difficulty', 0, difficulty[table.game.ruleSet])
    : { fighter: needsTarget(), ability: needsTarget().profile.skill('willpower') }
  spendMajor(table, psychic)
  note(table, 'uses-power', psychic, name)
  const { passed } = rollTest(
    table,
    psychic,
    'power',
    actionTally(table, psychic, psychic.profile.skill(skill)),
    against,
    fate,
  )
  if (passed && description !== '') note(table, 'power-works', psychic, description)
  if (passed && damage !== null) dealCode(table, victims, codeOfRating(damage), true)
}
