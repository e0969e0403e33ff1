import type { Caught } from '@shared/fight/view'
import { damageOf, resist, resistanceOf } from '../d6/damage'
import { rollToHit } from '../d6/attack'
import { rollTotal } from '../d6/tests'
import { dealKyrosDamage, rollKyrosAttack } from '../kyros/attack'
import { isPresent, type Fighter } from './fight'
import { damageInRing, ringAt, scatter } from './scatter'
import type { Strike } from './strike'
import { note, type Table } from './table'
import { Tally } from './tally'

function inRings(table: Table, rings: readonly number[], centre: number): [Fighter, ring: number][] {
  return table.fight.fighters
    .filter(isPresent)
    .map((fighter): [Fighter, number] => [fighter, ringAt(rings, Math.abs(fighter.position - centre))])
    .filter(([, ring]) => ring >= 0)
}

/** Whom the blast reaches if the attack hits, nearest first. Nobody, for a weapon that does not explode. */
export function caughtByHit(table: Table, { attacker, target, weapon }: Strike): Caught[] {
  if (weapon.kind !== 'ranged' || !weapon.blast) return []
  return inRings(table, weapon.blast, target.position)
    .map(([{ label, side }, ring]) => ({ label, ring, ally: side === attacker.side }))
    .sort((a, b) => a.ring - b.ring)
}

/** Everyone in the three rings takes all, half or a quarter of one damage total, and resists it alone. */
export function blast(table: Table, strike: Strike, rings: readonly number[], fate: boolean): void {
  const { attacker, target, weapon } = strike
  const kyros = table.game.ruleSet === 'kyros' ? rollKyrosAttack(table, strike) : null
  const hit = kyros ? kyros.hit : rollToHit(table, strike, fate) === 'hit'
  const centre = target.position + (hit ? 0 : scatter(table, strike))
  note(table, 'explodes', null, weapon.name, centre)
  const full = kyros ? kyros.damage.pips : rollTotal(table, attacker, 'damage', damageOf(table, strike))
  for (const [caught, ring] of inRings(table, rings, centre)) {
    const damage = damageInRing(full, ring)
    note(table, 'in-blast', caught, undefined, damage)
    if (kyros)
      dealKyrosDamage(table, caught, new Tally(table).add('weapon', 0, damage, weapon.name), weapon.stuns)
    else resist(table, caught, resistanceOf(table, caught, attacker.scale), damage, null, weapon.stuns)
  }
}
