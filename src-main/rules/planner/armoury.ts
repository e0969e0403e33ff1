import type { Weapon } from '@shared/catalogue/catalogue'
import { RANGE_BANDS } from '@shared/fight/battlefield'
import { woundDice } from '../d6/test-modifiers'
import { rangeBand, REACH } from '../d6/range'
import { distance, type Fighter } from '../fight/fight'
import { canReach, metresWith } from '../fight/movement'
import type { Table } from '../fight/table'
import { armsOf, roundsLeft } from '../fight/weapons'
import { assaultsOf, type Assault, type Opening } from './appraisal'

export interface Choice {
  weapon: Weapon
  assault: Assault
  reloads: boolean
}

interface Arm {
  weapon: Weapon
  /** By target, then by `situationOf`. */
  known: Map<string, Map<number, Assault[]>>
}

/** What changes the best way to attack someone, in the course of a fight, as one number. */
function situationOf({ game }: Table, { attacker, target, band, spent }: Opening): number {
  let code = woundDice(attacker.sheet, attacker.condition, 'attack', game)
  code = code * 5 + (band === null ? 4 : RANGE_BANDS.indexOf(band))
  if (game.ruleSet === 'kyros') return code
  code = code * 4 + woundDice(target.sheet, target.condition, 'dodge', game)
  code = code * 4 + target.cover / 25
  return (code * 2 + Number(target.surprised)) * 16 + spent
}

/** Picks weapons and manoeuvres, and remembers its reasoning from one playing of a fight to the next. */
export class Armoury {
  private readonly arms = new Map<string, Arm[]>()

  constructor(private readonly manoeuvres: boolean) {}

  /** The best attack that can be made this turn, if one can. */
  choose(table: Table, attacker: Fighter, target: Fighter): Choice | null {
    const metres = distance(attacker, target)
    let best: Choice | null = null
    for (const arm of this.armsOf(table, attacker)) {
      const { weapon } = arm
      let choice: Choice | null
      if (weapon.kind === 'close') {
        if (!canReach(table, attacker, target)) continue
        const spent = attacker.used + Number(metres > REACH + metresWith(table, attacker, 0))
        choice = this.best(table, arm, { attacker, target, weapon, band: null, spent }, 0, false)
      } else {
        const band = rangeBand(weapon, metres)
        if (band === null) continue
        const opening = { attacker, target, weapon, band, spent: attacker.used }
        const jammed = attacker.jammed.length > 0 && attacker.jammed.includes(weapon.id)
        const left = jammed ? 0 : roundsLeft(attacker, weapon)
        choice = this.best(table, arm, opening, left, false)
        if (!choice && left < weapon.ammunition) {
          opening.spent++
          choice = this.best(table, arm, opening, weapon.ammunition, true)
        }
      }
      if (choice && (!best || choice.assault.worth > best.assault.worth)) best = choice
    }
    return best
  }

  /** A gun that is too empty for anything, and that there is nothing better to do than to reload. */
  emptyGun(table: Table, fighter: Fighter): Weapon | undefined {
    return this.armsOf(table, fighter).find(
      ({ weapon }) => weapon.kind === 'ranged' && roundsLeft(fighter, weapon) < weapon.ammunition / 4,
    )?.weapon
  }

  /** Where medium range ends for the gun that carries furthest; 0 with no gun. */
  fairRange(table: Table, fighter: Fighter): number {
    let metres = 0
    for (const { weapon } of this.armsOf(table, fighter))
      if (weapon.kind === 'ranged') metres = Math.max(metres, weapon.ranges[1])
    return metres
  }

  private best(table: Table, arm: Arm, opening: Opening, rounds: number, reloads: boolean): Choice | null {
    let known = arm.known.get(opening.target.id)
    if (!known) arm.known.set(opening.target.id, (known = new Map<number, Assault[]>()))
    const situation = situationOf(table, opening)
    let assaults = known.get(situation)
    if (!assaults)
      known.set(situation, (assaults = worthKeeping(assaultsOf(table, opening, this.manoeuvres))))
    for (const assault of assaults)
      if (assault.rounds <= rounds) return { weapon: arm.weapon, assault, reloads }
    return null
  }

  /** No tactic takes, drops or breaks a weapon, so a fighter's arms hold for the whole forecast. */
  private armsOf({ game }: Table, fighter: Fighter): Arm[] {
    let arms = this.arms.get(fighter.id)
    if (!arms) {
      arms = armsOf(game, fighter)
        .filter(
          (weapon) => !fighter.broken.includes(weapon.id) && !(weapon.kind === 'ranged' && weapon.blast),
        )
        .map((weapon) => ({ weapon, known: new Map() }))
      this.arms.set(fighter.id, arms)
    }
    return arms
  }
}

/** A worse assault is only of use if it takes less ammunition. */
function worthKeeping(assaults: Assault[]): Assault[] {
  let fewest = Infinity
  return assaults.filter(({ rounds }) => {
    if (rounds >= fewest) return false
    fewest = rounds
    return true
  })
}
