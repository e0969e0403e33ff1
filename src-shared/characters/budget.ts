import type { AttributeId } from './attributes'

/** In pips. */
export interface Allowance {
  spent: number
  allowed: number
}

/** One way in which a sheet breaks the rules of its tier. Ratings are in pips. */
export type Breach =
  | ({ kind: 'attribute-total' } & Allowance)
  | ({ kind: 'skill-total' } & Allowance)
  | { kind: 'attribute-range'; attribute: AttributeId; min: number; max: number }
  | { kind: 'skill-range'; skill: string; max: number }
  | { kind: 'trait-ranks'; ranks: number; min: number; max: number }
  | { kind: 'trait-rank'; trait: string; min: number; max: number }
  | { kind: 'too-many-advantages'; max: number }
  | { kind: 'too-many-disadvantages'; max: number }

export interface Budget {
  attributes: Allowance
  skills: Allowance
  breaches: Breach[]
}
