import { Badge, Button, Group, Stack, Text } from '@mantine/core'
import type { FreeTest, FreeTestResult, Spending } from '@shared/dice/free-test'
import type { DiceAnswer } from '@shared/dice/roll'
import { useState } from 'react'
import { notifyFailure } from '../api/act'
import { call } from '../api/call'
import { DicePrompt } from './DicePrompt'
import { RollFaces } from './RollFaces'
import { useTrayWords } from './tray-words'
import { Verdict } from './Verdict'

export interface Rolled {
  test: FreeTest
  result: FreeTestResult
  /** Who threw real dice for it, and so will for any extra die; null if the app rolled. */
  thrower: string | null
}

const ONE_DIE = { system: 'd6', dice: 1, pips: 0, cyber: false } as const

/** A roll's dice and verdict, and the points that can still change it. */
export function TestResult({
  rolled,
  onChange,
  dieSize,
}: {
  rolled: Rolled
  onChange: (rolled: Rolled) => void
  dieSize?: number
}) {
  const t = useTrayWords()
  const {
    test,
    result: { roll, verdict, cyber, spendable },
    thrower,
  } = rolled
  const [awaited, setAwaited] = useState<Spending['kind'] | null>(null)
  if (!roll) return <Text>{t('unrolled')}</Text>

  const spend = async (kind: Spending['kind'], answer: DiceAnswer): Promise<void> => {
    onChange({
      ...rolled,
      result: await call('dice.spend', { test, roll, cyber, answer, spending: { kind } }),
    })
    setAwaited(null)
  }
  const choose = (kind: Spending['kind']): void => {
    if (thrower !== null && (kind === 'pp' || kind === 'reroll')) setAwaited(kind)
    else spend(kind, { kind: 'auto' }).catch(notifyFailure)
  }

  return (
    <Stack gap={6}>
      <Group gap={6} role="status" fz={dieSize && dieSize * 0.6}>
        <RollFaces roll={roll} size={dieSize} />
        <Verdict verdict={verdict} />
        {cyber && <Badge color="teal">{t(`cyber.${cyber}`)}</Badge>}
      </Group>
      {awaited ? (
        <DicePrompt
          who={thrower ?? ''}
          purpose={t(`spend.${awaited}`)}
          request={ONE_DIE}
          onAnswer={(answer) => spend(awaited, answer)}
        />
      ) : (
        !verdict?.passed &&
        spendable.length > 0 && (
          <Group gap={4}>
            {spendable.map((kind) => (
              <Button key={kind} size="compact-xs" h={24} variant="default" onClick={() => choose(kind)}>
                {t(`spend.${kind}`)}
              </Button>
            ))}
          </Group>
        )
      )}
    </Stack>
  )
}
