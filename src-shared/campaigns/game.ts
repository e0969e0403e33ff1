import type { Catalogue } from '../catalogue/catalogue'
import type { HouseRules, RuleSet } from './house-rules'

/** All that a rule may know of the campaign. */
export interface Game {
  ruleSet: RuleSet
  houseRules: HouseRules
  catalogue: Catalogue
}
