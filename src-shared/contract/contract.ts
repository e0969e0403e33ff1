import type { z } from 'zod'
import { campaignsContract } from './campaigns'
import { recordsContract } from './records'
import { scenesContract } from './scenes'
import { diceContract } from './dice'
import { safetyContract } from './safety'
import { charactersContract } from './characters'
import { contentContract } from './content'
import { fightContract } from './fight'
import { partyContract } from './party'
import { plannerContract } from './planner'
import { interrogationContract } from './interrogation'
import { chaseContract } from './chase'
import { binderContract } from './binder'
import { sessionsContract } from './sessions'
import { samplesContract } from './samples'
import { exchangeContract } from './exchange'
import { printContract } from './print'
import type { OutputOf } from './procedure'

/** Every call from the renderer to the main process. It is private to the app, and may change in any release. */
export const contract = {
  ...campaignsContract,
  ...recordsContract,
  ...scenesContract,
  ...diceContract,
  ...safetyContract,
  ...charactersContract,
  ...contentContract,
  ...fightContract,
  ...partyContract,
  ...plannerContract,
  ...interrogationContract,
  ...chaseContract,
  ...binderContract,
  ...sessionsContract,
  ...samplesContract,
  ...exchangeContract,
  ...printContract,
}

export type Contract = typeof contract
export type ProcedureName = keyof Contract
export type Input<Name extends ProcedureName> = z.input<Contract[Name]['input']>
export type Output<Name extends ProcedureName> = OutputOf<Contract[Name]>
