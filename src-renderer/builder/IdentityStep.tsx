import { Button, Group, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core'
import { genderSchema, sphereSchema, type Gender, type Person } from '@shared/characters/character'
import { IconRefresh } from '@tabler/icons-react'
import { Flag, OneOf } from '../content/controls'
import { useText } from '../language/language'
import type { StepProps } from './step'
import { useStepWords } from './step-words'

const PROSE = ['profession', 'temperament', 'nationality', 'education'] as const

export function IdentityStep({ character: { person, portrait, notes, rollsOwnDice }, onChange }: StepProps) {
  const t = useStepWords()
  const text = useText()
  const describe = (fields: Partial<Person>) => onChange({ person: { ...person, ...fields } })
  const setGender = (gender: Gender) =>
    onChange({
      person: { ...person, gender },
      portrait: portrait.kind === 'drawn' ? { ...portrait, gender } : portrait,
    })
  const redraw = () =>
    onChange({
      portrait: { kind: 'drawn', seed: Math.random().toString(36).slice(2), gender: person.gender },
    })
  return (
    <Stack gap="sm">
      <SimpleGrid cols={2} verticalSpacing="sm">
        {PROSE.map((field) => (
          <TextInput
            key={field}
            label={t(`person.${field}`)}
            value={text(person[field])}
            onChange={(event) => describe({ [field]: event.currentTarget.value })}
          />
        ))}
        <OneOf
          label={t('gender')}
          options={genderSchema.options}
          labelOf={(gender) => t(`genders.${gender}`)}
          value={person.gender}
          onChange={setGender}
        />
        <OneOf
          label={t('sphere')}
          options={['none', ...sphereSchema.options]}
          labelOf={(sphere) => t(`spheres.${sphere}`)}
          value={person.sphere ?? 'none'}
          onChange={(sphere) => describe({ sphere: sphere === 'none' ? null : sphere })}
        />
      </SimpleGrid>
      <Textarea
        label={t('person.appearance')}
        autosize
        minRows={2}
        value={text(person.appearance)}
        onChange={(event) => describe({ appearance: event.currentTarget.value })}
      />
      <Textarea
        label={t('background')}
        autosize
        minRows={4}
        value={notes}
        onChange={(event) => onChange({ notes: event.currentTarget.value })}
      />
      <Group justify="space-between">
        <Flag label={t('ownDice')} value={rollsOwnDice} onChange={(on) => onChange({ rollsOwnDice: on })} />
        {portrait.kind === 'drawn' && (
          <Button variant="default" leftSection={<IconRefresh size={16} />} onClick={redraw}>
            {t('otherFace')}
          </Button>
        )}
      </Group>
    </Stack>
  )
}
