import type { RuleId } from '@shared/reference/rule-id'

export default function RuleArticle(_props: { rule: RuleId }) {
  return null
}
