import { Group, Text } from '@mantine/core'
import { findEntry } from '@shared/catalogue/entry'
import { ATTRIBUTE_NAMES } from '@shared/characters/attributes'
import type { Breach } from '@shared/characters/budget'
import { makeRating } from '@shared/dice/rating'
import { IconAlertTriangle } from '@tabler/icons-react'
import { useCatalogue } from '../campaigns/use-campaign'
import { useText } from '../language/language'
import { useBuilderWords } from './words'

const dice = (pips: number): string => makeRating(pips, 'd6')

/** The broken rules, apart from the two totals, which the gauges show. */
export function Breaches({ breaches }: { breaches: Breach[] }) {
  const t = useBuilderWords()
  const text = useText()
  const { skills, traits } = useCatalogue()
  const word = (breach: Breach): string | null => {
    switch (breach.kind) {
      case 'attribute-total':
      case 'skill-total':
        return null
      case 'attribute-range':
        return t('breaches.attribute-range', {
          name: text(ATTRIBUTE_NAMES.d6[breach.attribute]),
          min: dice(breach.min),
          max: dice(breach.max),
        })
      case 'skill-range':
        return t('breaches.skill-range', {
          name: text(findEntry(skills, breach.skill)?.name ?? breach.skill),
          max: dice(breach.max),
        })
      case 'trait-rank':
        return t('breaches.trait-rank', {
          ...breach,
          name: text(findEntry(traits, breach.trait)?.name ?? breach.trait),
        })
      default:
        return t(`breaches.${breach.kind}`, { ...breach })
    }
  }
  return breaches
    .flatMap((breach) => word(breach) ?? [])
    .map((problem, index) => (
      <Group key={index} gap={6} wrap="nowrap" align="flex-start" c="var(--danger)">
        <IconAlertTriangle size={18} style={{ flex: 'none' }} />
        <Text size="sm">{problem}</Text>
      </Group>
    ))
}
