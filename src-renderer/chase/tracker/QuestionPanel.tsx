import { Button, Group, Stack, Text } from '@mantine/core'
import type { Answer, Question } from '@shared/fight/question'
import { call } from '../../api/call'
import { DicePrompt } from '../../dice/DicePrompt'
import { play } from './play'
import { StepButton } from './StepButton'
import { useTrackerWords } from './words'

const PURPOSES = ['attack', 'defence', 'damage', 'resistance', 'pp'] as const

/** What an action that has stopped halfway is waiting for. */
export function QuestionPanel({ id, question }: { id: string; question: Question }) {
  const t = useTrackerWords()
  if (question.kind !== 'dice' && question.kind !== 'points') return null
  const purpose = t(`purpose.${PURPOSES.find((known) => known === question.purpose) ?? 'test'}`)
  const answer = (given: Answer) => play(id, { type: 'answer', answer: given })
  if (question.kind === 'dice')
    return (
      <Stack align="flex-start">
        <DicePrompt
          who={question.who || t('gm')}
          purpose={purpose}
          request={question.request}
          onAnswer={(dice) =>
            call('chase.play', { id, command: { type: 'answer', answer: { kind: 'dice', dice } } })
          }
        />
        {question.offersFate && (
          <Button variant="default" onClick={() => answer({ kind: 'fate' })}>
            {t('fate')}
          </Button>
        )}
      </Stack>
    )
  const { who, total, needed, uses, pp, energy } = question
  return (
    <Stack gap="xs">
      <Text component="h2" ff="heading" fw={600} fz={28} lh={1.1}>
        {t(needed === null ? 'rolledOne' : 'fallsShort', { who, total, needed: needed ?? 0 })}
      </Text>
      <Text c="dimmed">
        {purpose} · {t('pointsLeft', { pp, energy })}
      </Text>
      <Group gap="xs">
        <StepButton main label={t('keep')} run={() => answer({ kind: 'points', use: null })} />
        {uses.map((use, index) => (
          <StepButton
            key={use}
            label={t(`use.${use}`)}
            letter={String(index + 1)}
            run={() => answer({ kind: 'points', use })}
          />
        ))}
      </Group>
    </Stack>
  )
}
