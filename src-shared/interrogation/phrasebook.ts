import type { StressTier } from './stress'

/** The kinds of suspect that a phrase can be written for. One suspect may be several. */
export type Profile =
  | 'anyone'
  | 'underling'
  | 'boss'
  | 'street'
  | 'thief'
  | 'uniform'
  | 'suit'
  | 'talker'
  | 'technician'
  | 'driver'
  | 'scholar'
  | 'psychic'
  | 'augmented'
  | 'armed'
  | 'wounded'

/** The French marks each agreement with the suspect as `{masculine|feminine}`. */
export type Phrase = readonly [en: string, fr: string]

export type Phrases = readonly { profile: Profile; lines: readonly Phrase[] }[]

export interface Phrasebook {
  excuses: Phrases
  tells: Record<StressTier, Phrases>
}
