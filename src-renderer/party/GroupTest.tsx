import { Button, Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core'
import { ATTRIBUTE_NAMES, ATTRIBUTES, attributeIdSchema } from '@shared/characters/attributes'
import type { CharacterRecord } from '@shared/characters/character'
import { freeTestSchema, type FreeTest } from '@shared/dice/free-test'
import type { DiceAnswer } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import { useState } from 'react'
import { notifyFailure } from '../api/act'
import { call } from '../api/call'
import { useLive } from '../api/queries'
import { useCampaign, useCatalogue } from '../campaigns/use-campaign'
import { Portrait } from '../components/Portrait'
import { DicePrompt, useRequestLabel } from '../dice/DicePrompt'
import { DifficultyInput, parseDifficulty } from '../dice/DifficultyInput'
import { TestResult, type Rolled } from '../dice/TestResult'
import { formatChance } from '../language/formats'
import { useLanguage, useText } from '../language/language'
import { usePartyWords } from './words'

interface MemberProps {
  member: CharacterRecord
  test: FreeTest
  rolled: Rolled | undefined
  /** Whether it is this player's dice that are being typed. */
  asked: boolean
  onAnswer: (answer: DiceAnswer) => Promise<void>
  onChange: (rolled: Rolled) => void
}

function Member({ member: { character }, test, rolled, asked, onAnswer, onChange }: MemberProps) {
  const language = useLanguage()
  const labelOf = useRequestLabel()
  const odds = useLive('dice.odds', test).data
  return (
    <Group
      role="group"
      aria-label={character.name}
      wrap="nowrap"
      align="flex-start"
      gap="sm"
      p={8}
      bg="var(--raised)"
      bdrs="sm"
    >
      <Portrait portrait={character.portrait} size={36} />
      <div style={{ width: 150, flex: 'none' }}>
        <Text fw={600} truncate>
          {character.name}
        </Text>
        {odds && (
          <Text size="xs" c="dimmed">
            {labelOf(odds.request)}
            {odds.chance !== null && ` · ${formatChance(odds.chance, language)}`}
          </Text>
        )}
      </div>
      {asked && odds && <DicePrompt who={character.name} request={odds.request} onAnswer={onAnswer} />}
      {rolled && <TestResult rolled={rolled} onChange={onChange} dieSize={24} />}
    </Group>
  )
}

/** "Everyone roll Intuition": the app rolls for some, then asks each of the others for their dice. */
export function GroupTest({ party }: { party: CharacterRecord[] }) {
  const t = usePartyWords()
  const text = useText()
  const { ruleSet, houseRules } = useCampaign()
  const skills = Object.values(useCatalogue().skills).filter(({ retired }) => !retired)
  const [choice, setChoice] = useState('perception')
  const [difficulty, setDifficulty] = useState(String(ruleSet === 'd6' ? 10 : houseRules.usualDifficulty))
  const [secret, setSecret] = useState(false)
  const [results, setResults] = useState<Record<string, Rolled>>({})
  const [awaited, setAwaited] = useState<string[]>([])
  const present = party.filter(({ absent, character }) => !absent && !character.condition.dead)
  const attribute = attributeIdSchema.safeParse(choice).data
  const rating: Tested = attribute
    ? { kind: 'attribute', attribute }
    : { kind: 'skill', skill: choice.replace('skill:', '') }

  const testOf = ({ id, character }: CharacterRecord) =>
    freeTestSchema.parse({
      what: { character, characterId: id, rating },
      difficulty: parseDifficulty(difficulty),
    })
  const keep = (id: string, rolled: Rolled) => setResults((before) => ({ ...before, [id]: rolled }))
  const roll = async (member: CharacterRecord, answer: DiceAnswer): Promise<void> => {
    const test = testOf(member)
    keep(member.id, {
      test,
      result: await call('dice.roll', { test, answer }),
      thrower: answer.kind === 'auto' ? null : member.character.name,
    })
    setAwaited((before) => before.filter((id) => id !== member.id))
  }
  const rollAll = (): void => {
    if (parseDifficulty(difficulty) === undefined) return
    const throwers = present.filter(({ character }) => character.rollsOwnDice && !secret)
    setResults({})
    setAwaited(throwers.map(({ id }) => id))
    for (const member of present)
      if (!throwers.includes(member)) roll(member, { kind: 'auto' }).catch(notifyFailure)
  }

  const verdicts = Object.values(results).flatMap(({ result }) => result.verdict ?? [])
  const options = [
    {
      group: t('group.attributes'),
      items: ATTRIBUTES.map((value) => ({ value, label: text(ATTRIBUTE_NAMES[ruleSet][value]) })),
    },
    {
      group: t('group.skills'),
      items: skills
        .map(({ id, name }) => ({ value: `skill:${id}`, label: text(name) }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    },
  ]
  return (
    <Stack gap={6}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          rollAll()
        }}
      >
        <Group gap="xs" align="flex-start">
          <NativeSelect
            label={t('group.rating')}
            data={options}
            value={choice}
            onChange={(event) => {
              setChoice(event.currentTarget.value)
              setResults({})
            }}
          />
          <DifficultyInput w={90} value={difficulty} onChange={setDifficulty} />
          <Button type="submit" mt={23} data-autofocus disabled={present.length === 0}>
            {t('group.roll')}
          </Button>
          <Checkbox
            mt={31}
            label={t('group.secret')}
            checked={secret}
            onChange={(event) => setSecret(event.currentTarget.checked)}
          />
        </Group>
      </form>
      {present.length === 0 && <Text c="dimmed">{t('group.nobody')}</Text>}
      {present.map((member) => (
        <Member
          key={member.id}
          member={member}
          test={testOf(member)}
          rolled={results[member.id]}
          asked={awaited[0] === member.id}
          onAnswer={(answer) => roll(member, answer)}
          onChange={(rolled) => keep(member.id, rolled)}
        />
      ))}
      {verdicts.length > 0 && (
        <Text fw={600}>
          {t('group.passed', {
            passed: verdicts.filter(({ passed }) => passed).length,
            count: verdicts.length,
          })}
        </Text>
      )}
    </Stack>
  )
}
