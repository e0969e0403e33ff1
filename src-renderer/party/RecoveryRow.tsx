import { Badge, Checkbox, Group, Stack, Text } from '@mantine/core'
import type { Recovery, RestTest } from '@shared/party/time'
import { IntegerInput } from '../components/inputs'
import { LongList } from '../components/LongList'
import { RollFaces } from '../dice/RollFaces'
import { formatMinutes } from '../language/formats'
import { useLanguage } from '../language/language'
import { ConditionChanges } from '../scenes/ConditionChanges'
import { usePartyWords } from './words'

const EFFECT_COLOURS = { improved: 'green', unchanged: 'gray', worsened: 'red' } as const

function TestLine({
  test: { roll, difficulty, effect },
  onCalled,
}: {
  test: RestTest
  onCalled: (total: number) => void
}) {
  const t = usePartyWords()
  return (
    <Group gap="xs" fz="sm">
      {t('time.test', { difficulty })}
      {roll && <RollFaces roll={roll} />}
      <Badge color={EFFECT_COLOURS[effect]}>{t(`time.effects.${effect}`)}</Badge>
      {roll?.system === 'd6' && (
        <IntegerInput
          size="xs"
          w={56}
          ml="auto"
          aria-label={t('time.called')}
          title={t('time.called')}
          min={0}
          max={999}
          value={roll.total}
          onChange={onCalled}
        />
      )}
    </Group>
  )
}

interface RecoveryRowProps {
  recovery: Recovery
  rests: boolean
  onRests: (rests: boolean) => void
  onCalled: (test: number, total: number) => void
}

/** What the time about to pass will do to one character, and the tests behind it. */
export function RecoveryRow({ recovery, rests, onRests, onCalled }: RecoveryRowProps) {
  const t = usePartyWords()
  const language = useLanguage()
  const { name, tests, minutesToNext } = recovery
  return (
    <Stack role="group" aria-label={name} gap={4} p="xs" bg="var(--raised)" bdrs="sm">
      <Group wrap="nowrap">
        <ConditionChanges changes={[recovery]} />
        <Checkbox
          flex="none"
          label={t('time.rests')}
          checked={rests}
          onChange={(event) => onRests(event.currentTarget.checked)}
        />
      </Group>
      <LongList items={[...tests.entries()]} first={6}>
        {([index, test]) => <TestLine key={index} test={test} onCalled={(total) => onCalled(index, total)} />}
      </LongList>
      {minutesToNext !== null && (
        <Text size="xs" c="dimmed">
          {t('time.next', { time: formatMinutes(minutesToNext, language) })}
        </Text>
      )}
    </Stack>
  )
}
