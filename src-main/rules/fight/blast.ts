import { damageOf, resist, resistanceOf } from '../d6/damage'
import { rollToHit } from '../d6/attack'
import { rollTotal } from '../d6/tests'
import { dealKyrosDamage, rollKyrosAttack } from '../kyros/attack'
import { isPresent } from './fight'
import type { Strike } from './strike'
import { note, type Table } from './table'
import { Tally } from './tally'

/** The d6 of metres by which a miss strays. */
const SCATTER_DICE = { 'point-blank': 1, short: 1, medium: 2, long: 3 } as const

/** A miss falls short or long, one chance in two. */
function scatter(table: Table, { band }: Strike): number {
  let metres = 0
  for (let die = 0; die < SCATTER_DICE[band ?? 'short']; die++) metres += table.dice.die(6)
  return table.dice.die(6) <= 3 ? -metres : metres
}

/** Everyone in the three rings takes all, half or a quarter of one damage total, and resists it alone. */
export function blast(table: Table, strike: Strike, rings: readonly number[], fate: boolean): void {
  const { attacker, target, weapon } = strike
  const kyros = table.game.ruleSet === 'kyros' ? rollKyrosAttack(table, strike) : null
  const hit = kyros ? kyros.hit : rollToHit(table, strike, fate) === 'hit'
  const centre = target.position + (hit ? 0 : scatter(table, strike))
  note(table, 'explodes', null, weapon.name, centre)
  const full = kyros ? kyros.damage.pips : rollTotal(table, attacker, 'damage', damageOf(table, strike))
  for (const caught of table.fight.fighters) {
    const ring = rings.findIndex((edge) => Math.abs(caught.position - centre) <= edge)
    if (ring < 0 || !isPresent(caught)) continue
    const damage = Math.floor(full / 2 ** ring)
    note(table, 'in-blast', caught, undefined, damage)
    if (kyros)
      dealKyrosDamage(table, caught, new Tally(table).add('weapon', 0, damage, weapon.name), weapon.stuns)
    else resist(table, caught, resistanceOf(table, caught, attacker.scale), damage, null, weapon.stuns)
  }
}
