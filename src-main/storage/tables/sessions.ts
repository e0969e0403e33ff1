import type { SessionStatus } from '@shared/sessions/session'
import type { Flag } from './core'

export interface SessionsTables {
  game_sessions: { id: string; status: SessionStatus; notes: string }
  session_items: { session_id: string; record_id: string; position: number; done: Flag }
}
