import { Button, Group, Text, TextInput } from '@mantine/core'
import { findEntry, offered } from '@shared/catalogue/entry'
import { IconX } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useCampaign, useCatalogue } from '../campaigns/use-campaign'
import { IconButton } from '../components/IconButton'
import { IntegerInput, NameInput } from '../components/inputs'
import { Panel } from '../components/Panel'
import { RollButton } from '../dice/RollButton'
import { useText } from '../language/language'
import { EntryAdder } from './EntryAdder'
import type { FiguresProps } from './sheet-props'
import { useSheetWords } from './sheet-words'

/** Traits, specialities and, in KYROS, ascendances. */
export function TraitsPanel({ character, id, change, controls, editing, review }: FiguresProps) {
  const t = useSheetWords()
  const text = useText()
  const { ruleSet } = useCampaign()
  const catalogue = useCatalogue()
  const { traits, specialities, ascendances } = character
  const mayDraw = controls !== undefined && character.tier !== 'extra'
  if (!editing && !mayDraw && traits.length + specialities.length + ascendances.length === 0) return null

  const row = (
    list: 'traits' | 'specialities' | 'ascendances',
    index: number,
    name: string,
    detail: ReactNode,
    fields: ReactNode,
  ) =>
    editing ? (
      <Group key={index} gap={6} mt={4} wrap="nowrap" align="start" role="group" aria-label={name}>
        {fields}
        <IconButton
          icon={IconX}
          size={28}
          label={t('remove', { name })}
          onClick={() => change({ [list]: character[list].toSpliced(index, 1) })}
        />
      </Group>
    ) : (
      <Text key={index} size="sm">
        <b>{name}</b>{' '}
        <Text span inherit c="dimmed">
          {detail}
        </Text>
      </Text>
    )
  return (
    <Panel title={t('traits')} actions={controls?.('traits')}>
      {traits.map((trait, index) => {
        const entry = findEntry(catalogue.traits, trait.id)
        const name = text(entry?.name ?? trait.id)
        const set = (changes: Partial<typeof trait>) =>
          change({ traits: traits.with(index, { ...trait, ...changes }) })
        return row(
          'traits',
          index,
          `${name} R${trait.rank}`,
          text(trait.note) || text(entry?.description ?? ''),
          <>
            <Text size="sm" w={130}>
              {name}
            </Text>
            <TextInput
              size="xs"
              flex={1}
              aria-label={t('notes')}
              placeholder={t('notes')}
              value={text(trait.note)}
              onChange={(event) => set({ note: event.currentTarget.value })}
            />
            <IntegerInput
              size="xs"
              w={70}
              aria-label={t('rank')}
              min={1}
              max={10}
              value={trait.rank}
              onChange={(rank) => set({ rank })}
            />
          </>,
        )
      })}
      {editing && (
        <EntryAdder
          label={t('addTrait')}
          entries={offered(catalogue.traits)}
          onAdd={({ id, minRank }) => change({ traits: [...traits, { id, rank: minRank, note: '' }] })}
        />
      )}
      {specialities.map((speciality, index) => {
        const skill = text(findEntry(catalogue.skills, speciality.skill)?.name ?? speciality.skill)
        const set = (changes: Partial<typeof speciality>) =>
          change({ specialities: specialities.with(index, { ...speciality, ...changes }) })
        return row(
          'specialities',
          index,
          speciality.name,
          <RollButton
            name={speciality.name}
            subject={{
              character,
              characterId: id,
              rating: { kind: 'skill', skill: speciality.skill, speciality: speciality.name },
            }}
          >{`${skill} +${review?.specialityBonuses[index] ?? 0}`}</RollButton>,
          <>
            <Text size="sm" w={130}>
              {skill}
            </Text>
            <NameInput
              size="xs"
              flex={1}
              aria-label={t('speciality')}
              value={speciality.name}
              onChange={(name) => set({ name })}
            />
            <IntegerInput
              size="xs"
              w={70}
              aria-label={t('points')}
              min={1}
              max={99}
              value={speciality.points}
              onChange={(points) => set({ points })}
            />
          </>,
        )
      })}
      {editing && (
        <EntryAdder
          label={t('addSpeciality')}
          entries={offered(catalogue.skills)}
          onAdd={({ id }) =>
            change({ specialities: [...specialities, { skill: id, name: t('speciality'), points: 1 }] })
          }
        />
      )}
      {ascendances.map((ascendance, index) => {
        const set = (changes: Partial<typeof ascendance>) =>
          change({ ascendances: ascendances.with(index, { ...ascendance, ...changes }) })
        return row(
          'ascendances',
          index,
          `${ascendance.name} +${ascendance.bonusDice}`,
          text(ascendance.text),
          <>
            <NameInput
              size="xs"
              w={130}
              aria-label={t('name')}
              value={ascendance.name}
              onChange={(name) => set({ name })}
            />
            <TextInput
              size="xs"
              flex={1}
              aria-label={t('effect')}
              placeholder={t('effect')}
              value={text(ascendance.text)}
              onChange={(event) => set({ text: event.currentTarget.value })}
            />
            <IntegerInput
              size="xs"
              w={70}
              aria-label={t('bonusDice')}
              min={0}
              max={20}
              value={ascendance.bonusDice}
              onChange={(bonusDice) => set({ bonusDice })}
            />
          </>,
        )
      })}
      {editing && ruleSet === 'kyros' && (
        <Button
          size="xs"
          mt={6}
          variant="default"
          onClick={() =>
            change({ ascendances: [...ascendances, { name: 'Ascendance', text: '', bonusDice: 0 }] })
          }
        >
          {t('addAscendance')}
        </Button>
      )}
    </Panel>
  )
}
