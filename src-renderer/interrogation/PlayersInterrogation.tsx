import type { RuleSet } from '@shared/campaigns/house-rules'
import type { PlayersInterrogation as View } from '@shared/interrogation/players-view'

export default function PlayersInterrogation(_props: { view: View; ruleSet: RuleSet }) {
  return null
}
