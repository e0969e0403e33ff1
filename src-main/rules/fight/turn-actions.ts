import { refuse } from '@shared/failures/failure'
import type { TurnAction } from '@shared/fight/command'
import { giveCare } from '../d6/care'
import { escape, pickUp, tryToStand, tumble } from '../d6/close-combat'
import { coordinate } from '../d6/coordinated-attack'
import { defendActively, defendFully } from '../d6/defence'
import { giveFirstAid } from '../kyros/care'
import { attack } from './attack'
import { fighterOf, isActive, isPresent, type Fight, type Fighter } from './fight'
import { move } from './movement'
import { addEffect } from './rulings'
import { note, requireRuleSet, type Table } from './table'
import { usePower } from './tests'
import { declare, spendMajor, spendSimple, spendWholeTurn } from './turn-budget'
import { volley } from './volley'
import { reload } from './weapons'

const MOST_AIM = { d6: 3, kyros: 1 } as const

export function requireTurn(fight: Fight, fighter: Fighter): void {
  if (!isActive(fighter)) refuse('fight-out', { name: fighter.label })
  if (fight.turns[0]?.unit !== fighter.unit) refuse('fight-not-their-turn', { name: fighter.label })
}

export function aim(table: Table, fighter: Fighter): void {
  if (fighter.aim >= MOST_AIM[table.game.ruleSet]) refuse('fight-best-aim', { name: fighter.label })
  if (table.game.ruleSet === 'd6') spendWholeTurn(fighter)
  else spendSimple(table, fighter)
  fighter.aim++
  note(table, 'aims', fighter)
}

export function dodge(table: Table, fighter: Fighter, parry = false): void {
  if (table.game.ruleSet === 'd6') return defendActively(table, fighter, parry)
  spendSimple(table, fighter)
  fighter.dodging = true
  note(table, 'dodges', fighter)
}

function ascend(table: Table, fighter: Fighter, index: number): void {
  requireRuleSet(table, 'kyros')
  const { name, bonusDice } =
    fighter.sheet.ascendances[index] ?? refuse('fight-not-on-sheet', { name: fighter.label })
  if (fighter.effects.some(({ text }) => text === name)) refuse('fight-raised')
  spendSimple(table, fighter)
  addEffect(table, fighter, { text: name, dice: bonusDice, until: null })
  note(table, 'ascends', fighter, name)
}

/** Plays one action of a fighter's turn. */
export function act(table: Table, actor: Fighter, action: TurnAction): void {
  const { fight } = table
  const all = (ids: readonly string[]) => [...new Set(ids)].map((id) => fighterOf(fight, id))
  const present = (id: string) => {
    const fighter = fighterOf(fight, id)
    return isPresent(fighter) ? fighter : refuse('fight-beyond-harm', { name: fighter.label })
  }
  switch (action.type) {
    case 'attack':
      return attack(
        table,
        actor,
        fighterOf(fight, action.targetId),
        action.options,
        action.fate,
        all(action.zone),
      )
    case 'volley':
      return volley(table, actor, all(action.targetIds), action.options, act)
    case 'coordinate':
      requireRuleSet(table, 'd6')
      return coordinate(table, actor, all(action.memberIds), present(action.targetId))
    case 'declare':
      requireRuleSet(table, 'd6')
      return declare(table, actor, action.actions)
    case 'move':
      return move(table, actor, action.to)
    case 'aim':
      return aim(table, actor)
    case 'reload':
      return reload(table, actor, action.weapon)
    case 'take-cover':
      spendSimple(table, actor)
      actor.cover = action.cover
      return note(table, 'takes-cover', actor)
    case 'dodge':
      return dodge(table, actor, action.parry)
    case 'full-defence':
      requireRuleSet(table, 'd6')
      return defendFully(table, actor)
    case 'acrobatics':
      requireRuleSet(table, 'd6')
      if (action.targetId === actor.id) refuse('fight-self', { name: actor.label })
      return tumble(table, actor, present(action.targetId), action.goal)
    case 'escape':
      requireRuleSet(table, 'd6')
      return escape(table, actor)
    case 'stand':
      requireRuleSet(table, 'd6')
      return tryToStand(table, actor)
    case 'pick-up':
      return pickUp(table, actor, action.weapon)
    case 'ascend':
      return ascend(table, actor, action.index)
    case 'power':
      return usePower(
        table,
        actor,
        action.powerId,
        action.targetId === null ? null : present(action.targetId),
        action.fate,
      )
    case 'care':
      return table.game.ruleSet === 'd6'
        ? giveCare(table, actor, present(action.targetId), action.fate)
        : giveFirstAid(table, actor, present(action.targetId), action.stage)
    case 'act':
      if (action.major) spendMajor(table, actor)
      else spendSimple(table, actor)
      return note(table, 'acts', actor)
  }
}
