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

interface RealDice {
  total: number
  wildOne: boolean
}

function TestLine({
  test: { roll, difficulty, effect },
  onCalled,
}: {
  test: RestTest
  onCalled: (real: RealDice) => void
}) {
  const t = usePartyWords()
  const called = roll?.system === 'd6' && roll.wild.length === 0 ? roll : null
  const wildOne = called !== null && called.wildOne !== null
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
          onChange={(total) => onCalled({ total, wildOne })}
        />
      )}
      {called && effect !== 'improved' && (
        <Checkbox
          size="xs"
          label={t('time.wildOne')}
          checked={wildOne}
          onChange={(event) => onCalled({ total: called.total, wildOne: event.currentTarget.checked })}
        />
      )}
    </Group>
  )
}

interface RecoveryRowProps {
  recovery: Recovery
  rests: boolean
  onRests: (rests: boolean) => void
  onCalled: (test: number, real: RealDice) => void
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
        {([index, test]) => <TestLine key={index} test={test} onCalled={(real) => onCalled(index, real)} />}
      </LongList>
      {minutesToNext !== null && (
        <Text size="xs" c="dimmed">
          {t('time.next', { time: formatMinutes(minutesToNext, language) })}
        </Text>
      )}
    </Stack>
  )
}
