import type { Game } from '@shared/campaigns/game'
import { Refusal } from '@shared/failures/failure'
import type { AttackCommand } from '@shared/fight/command'
import type { AttackOdds, AttackPreview } from '@shared/fight/view'
import { d6Odds } from '../d6/attack-odds'
import { Random } from '../dice/random'
import { kyrosOdds } from '../kyros/attack'
import { sprayZone } from './attack'
import { caughtByHit } from './blast'
import { copyFight, distance, fighterOf, type Fight } from './fight'
import { requireAttack, windUp, type Strike } from './strike'
import { remedyFor } from './suggestion'
import { silentTable, type Table } from './table'

function oddsOf(table: Table, strike: Strike, fate: boolean): AttackOdds {
  switch (table.game.ruleSet) {
    case 'd6':
      return d6Odds(table, strike, fate)
    case 'kyros':
      return kyrosOdds(table, strike)
  }
}

/** The odds of an attack, from the very tallies that it would roll, or what stands in its way. */
export function previewAttack(
  fight: Fight,
  game: Game,
  { actorId, targetId, options, fate, zone }: Omit<AttackCommand, 'type' | 'thenEnd'>,
): AttackPreview {
  // No die is rolled before the odds are known.
  const table: Table = { ...silentTable(copyFight(fight), game, Random.fromSeed(0)), log: [] }
  const attacker = fighterOf(table.fight, actorId)
  const target = fighterOf(table.fight, targetId)
  const metres = distance(attacker, target)
  try {
    const strike = windUp(table, attacker, target, requireAttack(table, attacker, target, options), options)
    const others = sprayZone(
      table,
      strike,
      zone.map((id) => fighterOf(table.fight, id)),
    )
    const targets = [target, ...others].map(({ label }) => label)
    const caught = caughtByHit(table, strike)
    return { possible: true, metres, band: strike.band, targets, caught, odds: oddsOf(table, strike, fate) }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return {
      possible: false,
      metres,
      obstacle: error.failure,
      remedy: remedyFor(table, attacker, target, options, error.failure),
    }
  }
}
