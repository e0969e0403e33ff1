import { generatedSquad } from '../fight/generated-squad'
import { setUpFight } from '../rules/fight/roster'
import { openFight } from '../rules/fight/stored-fight'
import { ChaseStudy } from '../rules/planner/chase-study'
import { FightStudy } from '../rules/planner/fight-study'
import { InterrogationStudy } from '../rules/planner/interrogation-study'
import { LineUpStudy } from '../rules/planner/line-up-study'
import type { Study } from '../rules/planner/sample'
import type { Job } from './job'

export function studyOf(job: Job): Study {
  const { game } = job
  switch (job.kind) {
    case 'encounter':
      return new FightStudy(setUpFight(job.setup, game), game, job.tactics, job.seed)
    case 'fight':
      return new FightStudy(openFight(job.state, game), game, job.tactics, job.seed)
    case 'chase':
      return new ChaseStudy(job.state, game, job.seed)
    case 'interrogation':
      return new InterrogationStudy(job.outlook, game)
    case 'line-ups':
      return new LineUpStudy(job.brief, game, ({ source, count, ...post }) =>
        generatedSquad(game, source, count, post),
      )
  }
}
