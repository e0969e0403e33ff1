import { refuse } from '@shared/failures/failure'
import type { AttackOptions } from '@shared/fight/attack-options'
import type { TurnAction } from '@shared/fight/command'
import { attack } from './attack'
import { membersOf, type Fighter } from './fight'
import { attackObstacle } from './strike'
import { foesOf, isWorthAttacking, remedyFor, usualOptions } from './suggestion'
import { note, type Table } from './table'
import { canStillAct } from './turn-budget'
import { carried } from './weapons'

function volleyOptions(
  table: Table,
  member: Fighter,
  target: Fighter,
  chosen: AttackOptions | null,
): AttackOptions {
  const usual = usualOptions(table, member, target)
  const options = !chosen
    ? usual
    : carried(table.game, member, chosen.weapon)
      ? chosen
      : { ...chosen, weapon: usual.weapon, manoeuvre: usual.manoeuvre }
  return { ...options, actions: 1 }
}

/**
 * Each member attacks, reloading or closing in first if they must. Named targets are dealt in turn; with none,
 * each keeps their last target or is dealt one of the nearest foes.
 */
export function volley(
  table: Table,
  leader: Fighter,
  named: readonly Fighter[],
  chosen: AttackOptions | null,
  act: (table: Table, member: Fighter, remedy: TurnAction) => void,
): void {
  const members = membersOf(table.fight, leader.unit).filter((member) => canStillAct(table, member))
  if (members.length === 0) refuse('fight-no-action', { name: leader.label })
  const targetOf = (member: Fighter, index: number) => {
    const standing = named.filter((target) => isWorthAttacking(table, member, target))
    const foes = standing.length > 0 ? standing : foesOf(table, member)
    const kept = standing.length > 0 ? undefined : foes.find(({ id }) => id === member.last?.targetId)
    return kept ?? foes[index % foes.length]
  }
  if (!targetOf(leader, 0)) refuse('fight-no-foe')
  members.forEach((member, index) => {
    const target = targetOf(member, index)
    if (!target || !canStillAct(table, member)) return
    const options = volleyOptions(table, member, target, chosen)
    const obstacle = attackObstacle(table, member, target, options)
    const remedy = obstacle && remedyFor(table, member, target, options, obstacle)
    if (remedy) act(table, member, remedy)
    if (!attackObstacle(table, member, target, options)) attack(table, member, target, options)
    else if (!remedy) note(table, 'cannot-attack', member, target.label)
  })
}
