import type { Contract } from '@shared/contract/contract'
import { builderHandlers } from '../advancement/builder'
import { advancementHandlers } from '../advancement/handlers'
import { binderHandlers } from '../binder/handlers'
import { campaignsHandlers } from '../campaigns/handlers'
import { charactersHandlers } from '../characters/handlers'
import { chaseHandlers } from '../chase/handlers'
import { contentHandlers } from '../content/handlers'
import { diceHandlers } from '../dice/handlers'
import { evidenceHandlers } from '../evidence/handlers'
import { exchangeHandlers } from '../exchange/handlers'
import { fightHandlers } from '../fight/handlers'
import { garageHandlers } from '../garage/handlers'
import { interrogationHandlers } from '../interrogation/handlers'
import { partyHandlers } from '../party/handlers'
import { plannerHandlers } from '../planner/handlers'
import { printHandlers } from '../print/handlers'
import { recordsHandlers } from '../records/handlers'
import { safetyHandlers } from '../safety/handlers'
import { samplesHandlers } from '../samples/handlers'
import { scenesHandlers } from '../scenes/handlers'
import { sessionsHandlers } from '../sessions/handlers'
import { tableHandlers } from '../table/handlers'
import type { Handlers } from './context'

export const handlers: Handlers<Contract> = {
  ...campaignsHandlers,
  ...recordsHandlers,
  ...scenesHandlers,
  ...diceHandlers,
  ...safetyHandlers,
  ...charactersHandlers,
  ...contentHandlers,
  ...builderHandlers,
  ...advancementHandlers,
  ...fightHandlers,
  ...partyHandlers,
  ...plannerHandlers,
  ...interrogationHandlers,
  ...evidenceHandlers,
  ...chaseHandlers,
  ...garageHandlers,
  ...binderHandlers,
  ...sessionsHandlers,
  ...tableHandlers,
  ...samplesHandlers,
  ...exchangeHandlers,
  ...printHandlers,
}
