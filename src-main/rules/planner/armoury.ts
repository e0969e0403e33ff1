import type { Weapon } from '@shared/catalogue/catalogue'
import type { RangeBand } from '@shared/fight/battlefield'
import { rangeBand, REACH } from '../d6/range'
import { woundDice } from '../d6/test-modifiers'
import { distance, type Fighter } from '../fight/fight'
import { canReach, metresWith } from '../fight/movement'
import type { Table } from '../fight/table'
import { armsOf, roundsLeft } from '../fight/weapons'
import { assaultsOf, attackerKind, targetKind, type Assault, type Opening } from './appraisal'

export interface Choice extends Assault {
  weapon: Weapon
  reloads: boolean
}

/** A weapon in the hands of one kind of attacker, with the choices that it gives in each situation met so far. */
interface Arm {
  weapon: Weapon
  known: Map<number, Choice[]>
}

/** No tactic takes, drops or breaks a weapon, so this holds for a whole forecast. */
interface Kit {
  arms: Arm[]
  /** The same for those who are alike as targets. */
  kind: number
}

const BAND_CODES: Record<RangeBand, number> = { 'point-blank': 1, short: 2, medium: 3, long: 4 }

/** What changes the best way to attack someone in the course of a fight, as one number. */
function situationOf({ game }: Table, attacker: Fighter, target: Fighter, kind: number): number {
  const code = kind * 4 + woundDice(attacker.sheet, attacker.condition, 'attack', game)
  if (game.ruleSet === 'kyros') return code
  const dodge = woundDice(target.sheet, target.condition, 'dodge', game)
  return ((code * 4 + dodge) * 4 + target.cover / 25) * 2 + Number(target.surprised)
}

function firstWithin(choices: readonly Choice[], rounds: number): Choice | null {
  for (const choice of choices) if (choice.rounds <= rounds) return choice
  return null
}

/** Picks weapons and manoeuvres, and remembers its reasoning from one playing of a fight to the next. */
export class Armoury {
  private readonly kits = new Map<string, Kit>()
  private readonly arms = new Map<string, Arm>()
  private readonly kinds = new Map<string, number>()

  constructor(private readonly manoeuvres: boolean) {}

  /** The best attack that can be made this turn, if one can. */
  choose(table: Table, attacker: Fighter, target: Fighter): Choice | null {
    const situation = situationOf(table, attacker, target, this.kitOf(table, target).kind)
    let best: Choice | null = null
    for (const arm of this.kitOf(table, attacker).arms) {
      const choice = this.bestWith(table, arm, attacker, target, situation)
      if (choice && (!best || choice.worth > best.worth)) best = choice
    }
    return best
  }

  /** A gun that is worth reloading when there is nobody to shoot at. */
  emptyGun(table: Table, fighter: Fighter): Weapon | undefined {
    return this.kitOf(table, fighter).arms.find(
      ({ weapon }) => weapon.kind === 'ranged' && roundsLeft(fighter, weapon) < weapon.ammunition / 4,
    )?.weapon
  }

  /** Where medium range ends for the gun that carries furthest; 0 with no gun. */
  fairRange(table: Table, fighter: Fighter): number {
    let metres = 0
    for (const { weapon } of this.kitOf(table, fighter).arms)
      if (weapon.kind === 'ranged') metres = Math.max(metres, weapon.ranges[1])
    return metres
  }

  private bestWith(
    table: Table,
    arm: Arm,
    attacker: Fighter,
    target: Fighter,
    situation: number,
  ): Choice | null {
    const { weapon } = arm
    const metres = distance(attacker, target)
    if (weapon.kind === 'close') {
      if (!canReach(table, attacker, target)) return null
      const spent = attacker.used + Number(metres > REACH + metresWith(table, attacker, 0))
      return (
        this.choices(table, arm, { attacker, target, weapon, band: null, spent }, situation, false)[0] ?? null
      )
    }
    const band = rangeBand(weapon, metres)
    if (band === null) return null
    const opening = { attacker, target, weapon, band, spent: attacker.used }
    const left =
      attacker.jammed.length > 0 && attacker.jammed.includes(weapon.id) ? 0 : roundsLeft(attacker, weapon)
    const loaded = firstWithin(this.choices(table, arm, opening, situation, false), left)
    if (loaded || left === weapon.ammunition) return loaded
    const reloaded = { ...opening, spent: opening.spent + 1 }
    return firstWithin(this.choices(table, arm, reloaded, situation, true), weapon.ammunition)
  }

  private choices(table: Table, arm: Arm, opening: Opening, situation: number, reloads: boolean): Choice[] {
    const { weapon, band, spent } = opening
    const key = ((situation * 5 + (band ? BAND_CODES[band] : 0)) * 16 + spent) * 2 + Number(reloads)
    let choices = arm.known.get(key)
    if (!choices) {
      choices = []
      // A worse assault is only of use if it takes less ammunition.
      for (const { options, rounds, worth, tooFar } of assaultsOf(table, opening, this.manoeuvres))
        if (rounds < (choices.at(-1)?.rounds ?? Infinity))
          choices.push({ options, rounds, worth, tooFar, weapon, reloads })
      arm.known.set(key, choices)
    }
    return choices
  }

  private kitOf(table: Table, fighter: Fighter): Kit {
    return this.kits.get(fighter.id) ?? this.issueKit(table, fighter)
  }

  private issueKit({ game }: Table, fighter: Fighter): Kit {
    const arms = armsOf(game, fighter)
      .filter((weapon) => !fighter.broken.includes(weapon.id) && !(weapon.kind === 'ranged' && weapon.blast))
      .map((weapon) => {
        const name = attackerKind(fighter, weapon)
        const arm = this.arms.get(name) ?? { weapon, known: new Map<number, Choice[]>() }
        this.arms.set(name, arm)
        return arm
      })
    const name = targetKind(fighter)
    const kit = { arms, kind: this.kinds.get(name) ?? this.kinds.size }
    this.kinds.set(name, kit.kind)
    this.kits.set(fighter.id, kit)
    return kit
  }
}
