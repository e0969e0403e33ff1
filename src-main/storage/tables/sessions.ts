import type { SessionStatus } from '@shared/sessions/session'
import type { Flag } from './core'

export interface SessionsTables {
  game_sessions: { id: string; status: SessionStatus; notes: string }
  session_items: { session_id: string; record_id: string; position: number; done: Flag }
  /** Care outside a fight that cannot be tried again: `attempt` is a day in D6, and a wound stage in KYROS. */
  care_attempts: { patient_id: string; healer_id: string; attempt: string }
}
