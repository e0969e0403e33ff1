import type { RuleSet } from '@shared/campaigns/house-rules'
import type { PlayersFight as View } from '@shared/fight/players-view'

export default function PlayersFight(_props: { view: View; ruleSet: RuleSet }) {
  return null
}
