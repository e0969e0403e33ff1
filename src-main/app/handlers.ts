import type { Contract } from '@shared/contract/contract'
import { campaignsHandlers } from '../campaigns/handlers'
import { recordsHandlers } from '../records/handlers'
import { scenesHandlers } from '../scenes/handlers'
import { diceHandlers } from '../dice/handlers'
import { safetyHandlers } from '../safety/handlers'
import { charactersHandlers } from '../characters/handlers'
import { contentHandlers } from '../content/handlers'
import { fightHandlers } from '../fight/handlers'
import { partyHandlers } from '../party/handlers'
import { plannerHandlers } from '../planner/handlers'
import { interrogationHandlers } from '../interrogation/handlers'
import { chaseHandlers } from '../chase/handlers'
import { binderHandlers } from '../binder/handlers'
import { sessionsHandlers } from '../sessions/handlers'
import { samplesHandlers } from '../samples/handlers'
import { exchangeHandlers } from '../exchange/handlers'
import { printHandlers } from '../print/handlers'
import type { Handlers } from './context'

export const handlers: Handlers<Contract> = {
  ...campaignsHandlers,
  ...recordsHandlers,
  ...scenesHandlers,
  ...diceHandlers,
  ...safetyHandlers,
  ...charactersHandlers,
  ...contentHandlers,
  ...fightHandlers,
  ...partyHandlers,
  ...plannerHandlers,
  ...interrogationHandlers,
  ...chaseHandlers,
  ...binderHandlers,
  ...sessionsHandlers,
  ...samplesHandlers,
  ...exchangeHandlers,
  ...printHandlers,
}
