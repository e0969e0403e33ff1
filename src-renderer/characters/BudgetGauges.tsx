import { Box, Group, Progress, Text } from '@mantine/core'
import { ATTRIBUTE_NAMES } from '@shared/characters/attributes'
import type { Breach, Budget } from '@shared/characters/budget'
import { makeRating } from '@shared/dice/rating'
import { useCampaign, useCatalogue } from '../campaigns/use-campaign'
import { useText } from '../language/language'
import type { SheetProps } from './sheet-props'
import { useSheetWords } from './sheet-words'

/** A broken budget is flagged, never refused. */
export function BudgetGauges({ budget, controls }: { budget: Budget; controls: SheetProps['controls'] }) {
  const t = useSheetWords()
  const text = useText()
  const { ruleSet } = useCampaign()
  const { skills, traits } = useCatalogue()
  const make = (pips: number) => makeRating(pips, ruleSet)
  const describe = (breach: Breach): string => {
    switch (breach.kind) {
      case 'attribute-total':
      case 'skill-total':
        return t(breach.kind, { spent: make(breach.spent), allowed: make(breach.allowed) })
      case 'attribute-range':
        return t(breach.kind, {
          name: text(ATTRIBUTE_NAMES[ruleSet][breach.attribute]),
          min: make(breach.min),
          max: make(breach.max),
        })
      case 'skill-range':
        return t(breach.kind, {
          name: text(skills[breach.skill]?.name ?? breach.skill),
          max: make(breach.max),
        })
      case 'trait-rank':
        return t(breach.kind, { ...breach, name: text(traits[breach.trait]?.name ?? breach.trait) })
      default:
        return t(breach.kind, breach)
    }
  }
  return (
    <Box mt="xs">
      <Group grow>
        {(['attributes', 'skills'] as const).map((part) => {
          const { spent, allowed } = budget[part]
          return (
            <div key={part}>
              <Group justify="space-between" gap={4} wrap="nowrap">
                <Text size="xs" c="dimmed">{`${t(part)} ${make(spent)} / ${make(allowed)}`}</Text>
                {controls?.(part)}
              </Group>
              <Progress
                aria-label={t(part)}
                size="xs"
                value={Math.min(100, (100 * spent) / Math.max(1, allowed))}
                color={spent === allowed ? 'green' : spent > allowed ? 'red' : 'amber'}
              />
            </div>
          )
        })}
      </Group>
      <div role="status">
        {budget.breaches.map(describe).map((line) => (
          <Text key={line} size="xs" c="var(--accent)" mt={2}>
            {line}
          </Text>
        ))}
      </div>
    </Box>
  )
}
