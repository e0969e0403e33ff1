import type { Weapon } from '@shared/catalogue/catalogue'
import { Refusal, refuse } from '@shared/failures/failure'
import type { AttackOptions } from '@shared/fight/attack-options'
import { d6Strike } from '../d6/attack'
import { REACH } from '../d6/range'
import { kyrosStrike } from '../kyros/attack'
import { blast } from './blast'
import { distance, isActive, isPresent, type Fighter } from './fight'
import { announce, bandOf, rangeObstacle, requireAttack, windUp, type Strike } from './strike'
import { requireRuleSet, type Table } from './table'

function resolve(table: Table, strike: Strike, fate: boolean): void {
  const { weapon } = strike
  announce(table, strike)
  if (weapon.kind === 'ranged' && weapon.blast) return blast(table, strike, weapon.blast, fate)
  switch (table.game.ruleSet) {
    case 'd6':
      return d6Strike(table, strike, fate)
    case 'kyros':
      return kyrosStrike(table, strike)
  }
}

/** The other targets of a spray: those that the GM names, or else the target's allies within reach of it. */
export function sprayZone(
  table: Table,
  { attacker, target, weapon, options }: Strike,
  named: readonly Fighter[],
): Fighter[] {
  if (options.manoeuvre !== 'spray') return []
  const outOfRange = (other: Fighter) => rangeObstacle(table, attacker, other, weapon, options)
  for (const other of named) {
    const obstacle = outOfRange(other)
    if (obstacle) throw new Refusal(obstacle)
    if (!isPresent(other)) refuse('fight-beyond-harm', { name: other.label })
  }
  const around = (other: Fighter) =>
    other.side === target.side && isActive(other) && distance(other, target) <= REACH && !outOfRange(other)
  return (named.length > 0 ? named : table.fight.fighters.filter(around)).filter(
    (other) => other !== target && other !== attacker,
  )
}

const NOBODY: readonly Fighter[] = []

/** Resolves a whole attack, down to its wound. It does not check whose turn it is. */
export function attack(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  options: AttackOptions,
  fate = false,
  zone = NOBODY,
): void {
  if (fate) requireRuleSet(table, 'd6')
  carryOut(table, attacker, target, requireAttack(table, attacker, target, options), options, fate, zone)
}

/** An attack that the rules are known to allow. */
export function carryOut(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  options: AttackOptions,
  fate: boolean,
  zone = NOBODY,
): void {
  const strike = windUp(table, attacker, target, weapon, options)
  const others = options.manoeuvre === 'spray' ? sprayZone(table, strike, zone) : NOBODY
  resolve(table, strike, fate)
  for (const other of others)
    resolve(table, { ...strike, target: other, band: bandOf(attacker, other, weapon, options) }, false)
}
