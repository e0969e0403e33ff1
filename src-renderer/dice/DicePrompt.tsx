import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core'
import { makeDieCode } from '@shared/dice/die-code'
import type { DiceAnswer, DiceRequest } from '@shared/dice/roll'
import { useState } from 'react'
import { explain } from '../api/act'
import { IntegerInput } from '../components/inputs'
import { useDiceWords } from './words'

/** The dice to ask a player for: `4D+1`, `4D+1 + d8` or `7 dice`. */
export function useRequestLabel(): (request: DiceRequest) => string {
  const t = useDiceWords()
  return (request) => (request.system === 'd6' ? `${makeDieCode(request)}${request.cyber ? ' + d8' : ''}` : t('dice', { count: request.dice }))
}

function parseAnswer(text: string, ones: number): DiceAnswer | null {
  const words = text.split(/[\s,;]+/).filter(Boolean)
  const [first] = words
  if (first === undefined) return { kind: 'auto' }
  if (words.length === 1) return /^\d{1,3}$/.test(first) ? { kind: 'result', value: Number(first), ones } : null
  return words.every((word) => /^[1-8]$/.test(word)) ? { kind: 'faces', faces: words.map(Number) } : null
}

interface DicePromptProps {
  who: string
  /** What the roll is for. */
  purpose?: string
  request: DiceRequest
  /** If it rejects, the reason is shown beside the field. */
  onAnswer: (answer: DiceAnswer) => Promise<unknown>
}

/** Takes a player's real dice. Enter on the empty field lets the app roll. Give it a new `key` for each roll. */
export function DicePrompt({ who, purpose, request, onAnswer }: DicePromptProps) {
  const t = useDiceWords()
  const labelOf = useRequestLabel()
  const [text, setText] = useState('')
  const [ones, setOnes] = useState(0)
  const [error, setError] = useState<string>()
  const ask = t('prompt.ask', { who, dice: labelOf(request) })

  const send = (answer: DiceAnswer | null): void => {
    if (!answer) return setError(t('prompt.unreadable'))
    onAnswer(answer).catch((refusal: unknown) => setError(explain(refusal)))
  }

  return (
    <form aria-label={ask} onSubmit={(event) => { event.preventDefault(); send(parseAnswer(text, ones)) }}>
      <Stack gap={6}>
        <Group gap="sm" align="baseline">
          <Text ff="heading" fw={600} fz={28} lh={1.1}>{ask}</Text>
          {purpose && <Text c="dimmed">{purpose}</Text>}
        </Group>
        <Group gap="xs" align="flex-start">
          <TextInput
            autoFocus
            autoComplete="off"
            aria-label={t(`prompt.${request.system}`)}
            placeholder={t(`prompt.${request.system}`)}
            w={210}
            value={text}
            error={error}
            onChange={(event) => { setText(event.currentTarget.value); setError(undefined) }}
          />
          {request.system === 'd6' ? (
            <Checkbox mt={8} label={t('prompt.wildOne')} checked={ones > 0} onChange={(event) => setOnes(Number(event.currentTarget.checked))} />
          ) : (
            <IntegerInput eager aria-label={t('prompt.ones')} title={t('prompt.ones')} leftSection="⚀" w={70} min={0} max={request.dice} value={ones} onChange={setOnes} />
          )}
          <Button type="submit">{t('prompt.confirm')}</Button>
          <Button variant="default" onClick={() => send({ kind: 'auto' })}>{t('prompt.auto')}</Button>
        </Group>
        <Text size="xs" c="dimmed">{t(request.system === 'kyros' ? 'prompt.kyrosHint' : request.cyber ? 'prompt.cyberHint' : 'prompt.d6Hint')}</Text>
      </Stack>
    </form>
  )
}
