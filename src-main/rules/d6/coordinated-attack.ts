import { refuse } from '@shared/failures/failure'
import { isActive, type Fighter } from '../fight/fight'
import { announce, requireAttack, windUp } from '../fight/strike'
import { usualOptions } from '../fight/suggestion'
import { note, type Table } from '../fight/table'
import { Tally, testTally } from '../fight/tally'
import { refreshTurn } from '../fight/turn-budget'
import { isGrenade } from '../fight/weapons'
import { strikeUpToDamage } from './attack'
import { resist, resistanceOf, stuns } from './damage'
import { d6Test, rollTotal } from './tests'

const COMMAND_DIFFICULTY = 12

/**
 * The leader's Command test is part of their own attack. If it fails, nothing else happens: the others keep
 * their turn, and the leader attacks alone.
 */
export function coordinate(
  table: Table,
  leader: Fighter,
  members: readonly Fighter[],
  target: Fighter,
): void {
  const followers = members.filter((member) => member !== leader)
  const borrowsTurn = (member: Fighter) => member.unit !== leader.unit
  for (const member of followers) {
    const waiting = !member.actedEarly && table.fight.turns.some(({ unit }) => unit === member.unit)
    if (!isActive(member) || member.side !== leader.side || !waiting)
      refuse('fight-cannot-follow', { name: member.label })
  }
  const plans = [leader, ...followers].map((fighter) => {
    const ready = { ...fighter }
    if (borrowsTurn(fighter)) refreshTurn(ready)
    const usual = usualOptions(table, ready, target)
    const options = {
      ...usual,
      actions: 1,
      manoeuvre: usual.manoeuvre === 'spray' ? 'plain' : usual.manoeuvre,
    }
    const weapon = requireAttack(table, ready, target, options)
    if (isGrenade(weapon)) refuse('fight-wrong-manoeuvre', { weapon: weapon.name })
    return { fighter, options, weapon }
  })

  const command = testTally(table, leader, leader.profile.skill('command')).add(
    'actions',
    1 - leader.declared,
  )
  const { passed } = d6Test(
    table,
    leader,
    'command',
    command,
    new Tally(table).add('difficulty', 0, COMMAND_DIFFICULTY),
  )
  note(table, passed ? 'coordinates' : 'fails-to-coordinate', leader)

  const hits: { total: number; stunning: boolean }[] = []
  for (const { fighter, options, weapon } of passed ? plans : plans.slice(0, 1)) {
    if (borrowsTurn(fighter)) {
      refreshTurn(fighter)
      fighter.actedEarly = true
    }
    const strike = windUp(table, fighter, target, weapon, options)
    announce(table, strike)
    const damage = strikeUpToDamage(table, strike, false)
    if (damage) hits.push({ total: rollTotal(table, fighter, 'damage', damage), stunning: stuns(strike) })
  }
  if (hits.length === 0) return
  const total = hits.reduce((sum, hit) => sum + hit.total, 0)
  resist(
    table,
    target,
    resistanceOf(table, target, leader.scale),
    total,
    null,
    hits.every((hit) => hit.stunning),
  )
}
