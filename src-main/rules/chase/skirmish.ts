import type { Rider } from '@shared/chase/state'
import type { FighterState } from '@shared/fight/fighter'
import type { FightEntry } from '@shared/fight/log'
import { indexFighters, type Fighter } from '../fight/fight'
import { statusFromWounds } from '../fight/status'
import { openFighter } from '../fight/stored-fight'
import type { Table } from '../fight/table'
import { isPlayer } from './movers'
import { sheetOf, type Play } from './play'

/** A moment of fight inside a chase: the fight's own rules roll the dice, spend the points and deal the wounds. */
export class Skirmish {
  readonly table: Table
  private readonly standIns = new Map<Rider, Fighter>()

  constructor(private readonly play: Play) {
    const settings = { light: 'day', smoke: 'none', foesRollOpenly: false, asksCriticals: false } as const
    const seen = { round: 1, unit: null }

    this.table = {
      fight: {
        round: 1,
        order: [],
        turns: [],
        seen,
        ambushers: null,
        joined: 0,
        settings,
        fighters: [],
        index: indexFighters([]),
      },
      game: play.game,
      dice: play.dice,
      ask: play.state.dice === 'none' ? null : play.ask,
      byHand: play.state.dice === 'all',
      log: play.log && [],
    }
  }

  /** The fighter who plays a rider's part. `post` only counts the first time. */
  standIn(rider: Rider, post: Partial<FighterState> = {}): Fighter {
    const known = this.standIns.get(rider)
    if (known) return known
    const { play, table } = this
    const sheet = sheetOf(play, rider)
    const { id, label, stun } = rider
    const spends = play.game.ruleSet === 'd6' && isPlayer(play, rider) ? 'ask' : 'never'
    const fighter = openFighter(
      { id, label, unit: id, stun, spends, rollsOwnDice: sheet.rollsOwnDice },
      sheet,
      play.game,
    )
    Object.assign(fighter, { condition: rider.condition, scale: fighter.profile.scale }, post)
    fighter.status = rider.stunned ? 'unconscious' : statusFromWounds(table, fighter)
    table.fight.fighters.push(fighter)
    this.standIns.set(rider, fighter)
    return fighter
  }

  /** Hands back to the riders what befell their stand-ins, and to the log the entries that are wanted. */
  close(wanted: (entry: FightEntry) => boolean = () => true): void {
    for (const [rider, { condition, stun, status }] of this.standIns) {
      rider.condition = condition
      rider.stun = stun
      rider.stunned ||= status === 'unconscious'
    }
    for (const entry of this.table.log ?? []) if (wanted(entry)) this.play.log?.push({ type: 'fight', entry })
  }
}
