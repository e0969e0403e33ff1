import type { RuleSet } from '@shared/campaigns/house-rules'
import type { PlayersChase as View } from '@shared/chase/players-view'

export default function PlayersChase(_props: { view: View; ruleSet: RuleSet }) {
  return null
}
