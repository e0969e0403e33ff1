import type { AttackOptions } from '@shared/fight/attack-options'
import type { TurnAction } from '@shared/fight/command'
import type { Tactics } from '@shared/planner/tactics'
import { rangeBand } from '../d6/range'
import { distance, type Fighter } from '../fight/fight'
import { metresWith, positionTowards } from '../fight/movement'
import { attackObstacle } from '../fight/strike'
import type { Table } from '../fight/table'
import { canStillAct, simplesPossible } from '../fight/turn-budget'
import type { Armoury, Choice } from './armoury'
import type { Targets } from './targets'

/** The actions that someone with nobody in range spends on running. */
const RUNNING_ACTIONS = 2

/** Where decisions go: straight to the rules in a forecast, or through the tracker's commands to check it. */
export interface Hands {
  /** The table as it stands after the latest action. */
  readonly table: Table
  /** The same fighter, at that table. */
  current(fighter: Fighter): Fighter
  attack(attacker: Fighter, target: Fighter, options: AttackOptions, fate: boolean): void
  act(actor: Fighter, action: TurnAction): void
}

export interface Mind {
  tactics: Tactics
  armoury: Armoury
  targets: Targets
}

function approach(hands: Hands, fighter: Fighter, target: Fighter, metres: number): void {
  const to = positionTowards(fighter, target, metres)
  if (to !== fighter.position) hands.act(fighter, { type: 'move', actorId: fighter.id, to })
}

/** With no attack to make: get free, reload, or run until the foe is in range. */
function prepare(hands: Hands, { armoury }: Mind, fighter: Fighter, target: Fighter): void {
  const { table } = hands
  const actorId = fighter.id
  if (fighter.heldBy !== null && table.game.ruleSet === 'd6')
    return hands.act(fighter, { type: 'escape', actorId })
  const empty = armoury.emptyGun(table, fighter)
  if (empty) return hands.act(fighter, { type: 'reload', actorId, weapon: empty.id })
  const actions = Math.min(RUNNING_ACTIONS, simplesPossible(table, fighter))
  const toRange = Math.ceil(distance(fighter, target) - armoury.fairRange(table, fighter))
  approach(hands, fighter, target, Math.min(metresWith(table, fighter, actions), toRange))
}

/** Out of cover, a shooter makes for short range: with D6's free half move, or with KYROS's simple action if need be. */
function stepBeforeShot(table: Table, fighter: Fighter, target: Fighter, choice: Choice): number {
  const { weapon } = choice
  if (weapon.kind === 'close' || fighter.cover > 0) return 0
  const actions = Number(choice.tooFar && !choice.reloads && !fighter.simpleUsed)
  return Math.min(
    metresWith(table, fighter, actions),
    Math.ceil(distance(fighter, target) - weapon.ranges[0]),
  )
}

/** A KYROS fighter aims with the simple action, unless it is needed to close in. */
function aims({ game }: Table, { tactics }: Mind, fighter: Fighter, { weapon }: Choice): boolean {
  const free = game.ruleSet === 'kyros' && !fighter.simpleUsed && fighter.aim === 0
  return free && tactics.manoeuvres && weapon.kind === 'ranged'
}

/** Makes every attack that the turn holds, on a new target each time if fire is spread. */
function attackAll(
  hands: Hands,
  mind: Mind,
  first: Fighter,
  firstTarget: Fighter,
  options: AttackOptions,
): void {
  let fighter = hands.current(first)
  let target: Fighter | undefined = hands.current(firstTarget)
  while (target && !attackObstacle(hands.table, fighter, target, options)) {
    const spends = mind.tactics.points && hands.table.game.ruleSet === 'd6'
    hands.attack(
      fighter,
      target,
      options,
      spends && fighter.condition.fate > 0 && target.sheet.tier !== 'extra',
    )
    fighter = hands.current(fighter)
    target = canStillAct(hands.table, fighter) ? mind.targets.pick(hands.table, fighter) : undefined
  }
}

/** Plays what is left of one fighter's turn. */
export function playTurn(hands: Hands, mind: Mind, member: Fighter): void {
  let fighter = hands.current(member)
  if (!canStillAct(hands.table, fighter)) return
  const target = mind.targets.pick(hands.table, fighter)
  if (!target) return
  // A forecast may start in the middle of a turn, whose actions are then settled.
  if (fighter.committed && fighter.last) return attackAll(hands, mind, fighter, target, fighter.last.options)
  let choice = mind.armoury.choose(hands.table, fighter, target)
  const step = choice ? stepBeforeShot(hands.table, fighter, target, choice) : 0
  if (choice?.weapon.kind === 'ranged' && step > 0) {
    const band = rangeBand(choice.weapon, distance(fighter, target))
    approach(hands, fighter, target, step)
    fighter = hands.current(fighter)
    if (band !== rangeBand(choice.weapon, distance(fighter, target)))
      choice = mind.armoury.choose(hands.table, fighter, hands.current(target))
  }
  if (!choice) return prepare(hands, mind, fighter, target)
  if (choice.reloads) hands.act(fighter, { type: 'reload', actorId: fighter.id, weapon: choice.weapon.id })
  else if (aims(hands.table, mind, fighter, choice)) hands.act(fighter, { type: 'aim', actorId: fighter.id })
  attackAll(hands, mind, fighter, target, choice.options)
}
