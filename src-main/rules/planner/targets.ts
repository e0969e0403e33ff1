import type { Side } from '@shared/fight/battlefield'
import type { Tactics } from '@shared/planner/tactics'
import { REACH } from '../d6/range'
import type { DiceSource } from '../dice/random'
import { distance, type Fighter } from '../fight/fight'
import { isWorthAttacking } from '../fight/suggestion'
import type { Table } from '../fight/table'

/** Foes who stand this little further than the nearest one are as good a target. */
const AS_NEAR = 5

/**
 * Picks targets for one playing of a fight. It draws lots, so that nobody is always shot first, and from dice of
 * its own, so that the fight's dice fall as they would in the tracker.
 */
export class Targets {
  private readonly focus = new Map<Side, string>()
  private readonly near: Fighter[] = []

  constructor(
    private readonly tactics: Tactics,
    private readonly lots: DiceSource,
  ) {}

  pick(table: Table, attacker: Fighter): Fighter | undefined {
    const count = this.gatherNearest(table, attacker)
    if (count === 0) return undefined
    const { partyFire, foesFire } = this.tactics
    if ((attacker.side === 'party' ? partyFire : foesFire) === 'spread') return this.draw(count)
    const focus = this.focus.get(attacker.side)
    for (let index = 0; index < count; index++) if (this.near[index]?.id === focus) return this.near[index]
    const target = this.draw(count)
    if (target) this.focus.set(attacker.side, target.id)
    return target
  }

  private draw(count: number): Fighter | undefined {
    return this.near[this.lots.die(count) - 1]
  }

  /** Fills the start of `near`, and returns how far. Whoever hides is found once the first round is over. */
  private gatherNearest(table: Table, attacker: Fighter): number {
    const { fighters, round } = table.fight
    const { near } = this
    let count = 0
    let nearest = Infinity
    let furthest = 0
    for (const other of fighters) {
      if (!isWorthAttacking(table, attacker, other) || (other.hidden && round === 1)) continue
      const metres = distance(attacker, other)
      if (metres < nearest) nearest = metres
      if (metres > furthest) furthest = metres
      near[count++] = other
    }
    const limit = nearest <= REACH ? REACH : nearest + AS_NEAR
    if (furthest <= limit) return count
    let kept = 0
    for (let index = 0; index < count; index++) {
      const other = near[index]
      if (other && distance(attacker, other) <= limit) near[kept++] = other
    }
    return kept
  }
}
