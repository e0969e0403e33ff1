import type { Game } from '@shared/campaigns/game'
import { Refusal } from '@shared/failures/failure'
import type { TestCommand } from '@shared/fight/command'
import { spendFate, workingImplant } from '../d6/throws'
import { d6Totals } from '../dice/d6-odds'
import { certain, chanceOfAtLeast, mapped, minus, type Distribution } from '../dice/distribution'
import { poolSuccesses } from '../dice/pool-odds'
import { Random } from '../dice/random'
import { poolPenalty } from '../kyros/wounds'
import { copyFight, fighterOf, type Fight, type Fighter } from './fight'
import { silentTable, type Table } from './table'
import { Tally, testTally } from './tally'
import { setUpTest } from './tests'

/** Null for a D6 test under 1D, which fails unrolled. */
function resultsOf(table: Table, fighter: Fighter, tally: Tally, fate = false): Distribution | null {
  const { ruleSet, houseRules } = table.game
  if (ruleSet === 'kyros')
    return poolSuccesses(tally.dice, poolPenalty(fighter.sheet, fighter.condition, houseRules))
  if (fate) spendFate(table, fighter, tally)
  if (tally.dice < 1) return null
  return d6Totals(tally, houseRules.wildOne, workingImplant(table, fighter, tally) !== null)
}

function chanceOf(table: Table, command: TestCommand): number {
  const fighter = fighterOf(table.fight, command.actorId)
  const { own, opposition } = setUpTest(table, fighter, command)
  const results = resultsOf(table, fighter, own, command.fate)
  if (!results) return 0
  if (opposition instanceof Tally) return chanceOfAtLeast(results, opposition.pips)
  const theirs =
    resultsOf(table, opposition.fighter, testTally(table, opposition.fighter, opposition.ability)) ??
    certain(0)
  const needed =
    table.game.ruleSet === 'kyros' ? mapped(theirs, (successes) => Math.max(1, successes)) : theirs
  return chanceOfAtLeast(minus(results, needed), 0)
}

/** The exact chance of a called test, before anyone spends PP on it. Null if the test would be refused. */
export function testChance(fight: Fight, game: Game, command: TestCommand): number | null {
  try {
    return chanceOf(silentTable(copyFight(fight), game, Random.fromSeed(0)), command)
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}
