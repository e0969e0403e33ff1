import { Anchor, Stack, Title } from '@mantine/core'
import { readArticle } from '@shared/reference/reference'
import type { RuleId } from '@shared/reference/rule-id'
import { useCampaign } from '../campaigns/use-campaign'
import { useText } from '../language/language'
import { openSidePanel } from '../shell/side-panel'
import { Passages } from './Passages'
import { useReferenceWords } from './words'

/** One rule, beside the scene that called on it. */
export default function RuleArticle({ rule }: { rule: RuleId }) {
  const t = useReferenceWords()
  const text = useText()
  const { title, passages } = readArticle(rule, useCampaign())
  return (
    <Stack gap="xs">
      <Title order={3} fz={24}>
        {text(title)}
      </Title>
      <Passages passages={passages} />
      <Anchor href={`#/rules/${rule}`} size="sm" c="var(--accent)" onClick={() => openSidePanel(null)}>
        {t('openInRules')}
      </Anchor>
    </Stack>
  )
}
