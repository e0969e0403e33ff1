import type { Game } from '@shared/campaigns/game'
import type { Prospect } from '@shared/interrogation/view'
import type { InterrogationForecast } from '@shared/planner/forecast'
import { forecast, type Outlook } from '../interrogation/forecast'
import type { Study } from './sample'

/** An interrogation's odds are exact, so there is nothing to repeat: one step finds them. */
export class InterrogationStudy implements Study<InterrogationForecast> {
  done = 0
  private prospects: Prospect[] = []

  constructor(
    private readonly outlook: Outlook,
    private readonly game: Game,
  ) {}

  step(): void {
    this.prospects = forecast(this.outlook, this.game.houseRules)
    this.done = 1
  }

  findings(): InterrogationForecast {
    return { kind: 'interrogation', prospects: this.prospects }
  }
}
