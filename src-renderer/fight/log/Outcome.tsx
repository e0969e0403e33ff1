import { Text } from '@mantine/core'
import type { FightEntry } from '@shared/fight/log'
import { useTrackerWords } from '../words/tracker'
import { toneOf, useEventSentence } from './events'

/** What the last step came to, in two lines, since a long step's end is far down the log. */
export function Outcome({ entries }: { entries: readonly FightEntry[] }) {
  const t = useTrackerWords()
  const sentenceOf = useEventSentence()
  const events = entries.filter((entry) => entry.type === 'event')
  const consequences = events.filter(
    ({ event }) => toneOf(event) && event !== 'hits' && event !== 'critical-miss',
  )
  const told = consequences.length > 0 ? consequences : events.filter(({ event }) => event !== 'hits')
  const line = [...new Set(told.map(sentenceOf))].join(' ')
  const grave = told.some(({ event }) => toneOf(event) === 'grave')
  return (
    <Text
      role="status"
      size="sm"
      h={34}
      lh="17px"
      mb={2}
      fw={600}
      c={grave ? 'var(--danger)' : 'dimmed'}
      title={line}
      lineClamp={2}
    >
      {line !== '' && (
        <Text span inherit c="dimmed" fw={400}>
          {t('justNow')}{' '}
        </Text>
      )}
      {line}
    </Text>
  )
}
