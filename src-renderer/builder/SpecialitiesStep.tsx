import { Button, Group, Stack, Text } from '@mantine/core'
import { offered } from '@shared/catalogue/entry'
import type { Sheet } from '@shared/characters/character'
import { IconPlus, IconX } from '@tabler/icons-react'
import { useCatalogue } from '../campaigns/use-campaign'
import { IconButton } from '../components/IconButton'
import { IntegerInput, NameInput } from '../components/inputs'
import { SkillChoice } from '../content/controls'
import type { StepProps } from './step'
import { useStepWords } from './step-words'

export function SpecialitiesStep({
  character: { specialities, skills },
  creation: { specialityBonuses },
  onChange,
}: StepProps) {
  const t = useStepWords()
  const { skills: known } = useCatalogue()
  const likelySkill = Object.keys(skills)[0] ?? offered(known)[0]?.id
  const edit = (place: number, fields: Partial<Sheet['specialities'][number]>) =>
    onChange({
      specialities: specialities.map((held, index) => (index === place ? { ...held, ...fields } : held)),
    })
  return (
    <Stack gap="xs" align="flex-start">
      {specialities.map(({ skill, name, points }, place) => (
        <Group key={place} align="flex-start" wrap="nowrap" w="100%">
          <SkillChoice label={t('skill')} value={skill} onChange={(next) => edit(place, { skill: next })} />
          <NameInput
            label={t('speciality')}
            flex={1}
            value={name}
            onChange={(next) => edit(place, { name: next })}
          />
          <IntegerInput
            label={t('points')}
            w={90}
            min={1}
            max={99}
            value={points}
            onChange={(next) => edit(place, { points: next })}
          />
          <Text ff="heading" fw={600} fz={26} w={44} mt={20}>
            +{specialityBonuses[place]}
          </Text>
          <IconButton
            icon={IconX}
            mt={24}
            label={t('remove', { name })}
            onClick={() => onChange({ specialities: specialities.toSpliced(place, 1) })}
          />
        </Group>
      ))}
      {likelySkill !== undefined && (
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() =>
            onChange({
              specialities: [...specialities, { skill: likelySkill, name: t('speciality'), points: 1 }],
            })
          }
        >
          {t('addSpeciality')}
        </Button>
      )}
    </Stack>
  )
}
