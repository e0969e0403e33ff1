import type { Game } from '@shared/campaigns/game'
import type { ChaseState } from '@shared/chase/state'
import type { ChaseForecast } from '@shared/planner/forecast'
import { MOST_SIMULATED_ROUNDS, simulateChase, type SimulatedChase } from '../chase/simulate'
import { Random } from '../dice/random'
import { Sample, type Study } from './sample'

/** A mover's round takes about as long to play as this many fighters' rounds. */
const EFFORT_OF_MOVER = 8

const ENDS = ['caught', 'escaped', 'crashed', 'stalemate'] as const
const LIKELY = 0.65

export function chaseVerdictOf(outcomes: ChaseForecast['outcomes']): ChaseForecast['verdict'] {
  const likely = ENDS.find((end) => outcomes[end] >= LIKELY)
  return likely ?? (outcomes.caught + outcomes.crashed >= LIKELY ? 'stopped' : 'open')
}

/** Plays one chase again and again. */
export class ChaseStudy implements Study<ChaseForecast> {
  private readonly sample: Sample<SimulatedChase['outcome']>
  private readonly dice: Random

  constructor(
    private readonly start: ChaseState,
    private readonly game: Game,
    seed: string,
  ) {
    this.sample = new Sample(EFFORT_OF_MOVER * start.movers.length)
    this.dice = Random.fromSeed(seed)
  }

  get done(): number {
    return this.sample.done
  }

  step(): void {
    const { outcome, rounds } = simulateChase(this.start, this.game, this.dice)
    this.sample.add(outcome, rounds)
  }

  findings(): ChaseForecast {
    const { sample } = this
    const outcomes = {
      caught: sample.chanceOf('caught'),
      escaped: sample.chanceOf('escaped'),
      crashed: sample.chanceOf('crashed'),
      stalemate: sample.chanceOf('stalemate'),
    }
    return {
      kind: 'chase',
      ...sample.summary(),
      mostRounds: MOST_SIMULATED_ROUNDS,
      verdict: chaseVerdictOf(outcomes),
      outcomes,
    }
  }
}
