import type { Condition } from '../characters/condition'
import type { Text } from '../text'
import type { Entrant } from './scene'

/** A grenade that is gone. */
export interface Thrown {
  id: string
  name: Text
}

/** A participant as they stand now, ready to be written back or handed to another scene. */
export interface Leaver extends Entrant {
  participantId: string
  /** Their condition on joining: only what changed since is written back. */
  joinedWith: Condition
  /** `down` is alive but out of action; `captive` has surrendered, been caught or been broken. */
  status: 'active' | 'down' | 'captive' | 'gone' | 'dead'
  thrown?: Thrown[]
}

/** What ending a scene will do to one library character. */
export interface ConditionChange {
  characterId: string
  name: string
  /** Constitution, which gives the PV. */
  vigour: number
  before: Condition
  after: Condition
  /** What comes off their sheet. */
  thrown?: Thrown[]
}
