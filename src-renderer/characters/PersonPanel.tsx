import { Box, Group, Select, Textarea } from '@mantine/core'
import { genderSchema, sphereSchema, type Person } from '@shared/characters/character'
import { LINE_FIELDS } from '@shared/characters/npc-request'
import { TIER_NAMES, tierSchema } from '@shared/characters/tiers'
import { MAX_TEXT_LENGTH } from '@shared/text'
import type { ReactNode } from 'react'
import { TitleInput } from '../components/inputs'
import { Panel } from '../components/Panel'
import { useText } from '../language/language'
import { ArchetypeSelect } from './ArchetypeSelect'
import { PortraitEditor } from './PortraitEditor'
import type { SheetProps } from './sheet-props'
import { useSheetWords } from './sheet-words'
import classes from './sheet.module.css'

/** The cover of the file: who this is. Every line is written in place. */
export function PersonPanel(sheet: SheetProps) {
  const { character, change, controls, id } = sheet
  const { person, portrait } = character
  const t = useSheetWords()
  const text = useText()
  const write = (changes: Partial<Person>) => change({ person: { ...person, ...changes } })
  const line = (field: Exclude<keyof Person, 'gender' | 'sphere'> | 'notes', buttons?: ReactNode) => (
    <div key={field} className={classes.line} data-field={field}>
      <span className={classes.label}>{t(field)}</span>
      <Textarea
        aria-label={t(field)}
        variant="unstyled"
        rows={1}
        maxLength={MAX_TEXT_LENGTH}
        spellCheck={false}
        classNames={{ input: classes.written }}
        value={field === 'notes' ? character.notes : text(person[field])}
        onChange={({ currentTarget: { value } }) =>
          field === 'notes' ? change({ notes: value }) : write({ [field]: value })
        }
      />
      <Box style={{ alignSelf: 'start' }} pt={2}>
        {buttons}
      </Box>
    </div>
  )
  const plain = { variant: 'unstyled', size: 'sm', classNames: { input: classes.written } }
  return (
    <Panel className={classes.cover}>
      <Group wrap="nowrap" align="start" mb={6}>
        <PortraitEditor {...sheet} />
        <Box flex={1} miw={0}>
          <Group wrap="nowrap" gap={0}>
            <TitleInput flex={1} value={character.name} onChange={(name) => change({ name })} />
            {controls?.('name')}
          </Group>
          <Box display="grid" style={{ gridTemplateColumns: '1fr 1fr', columnGap: 12 }}>
            <Select
              {...plain}
              aria-label={t('tier')}
              readOnly={id === null}
              value={character.tier}
              data={tierSchema.options.map((value) => ({ value, label: text(TIER_NAMES[value]) }))}
              onChange={(tier) => tier && change({ tier })}
            />
            <ArchetypeSelect
              {...plain}
              clearable={false}
              placeholder={t('archetype')}
              value={character.archetype}
              onChange={(archetype) => change({ archetype })}
            />
            <Select
              {...plain}
              aria-label={t('gender')}
              value={person.gender}
              data={genderSchema.options.map((value) => ({ value, label: t(value) }))}
              onChange={(gender) =>
                gender &&
                change({
                  person: { ...person, gender },
                  portrait: portrait.kind === 'drawn' ? { ...portrait, gender } : portrait,
                })
              }
            />
            <Select
              {...plain}
              aria-label={t('sphere')}
              placeholder={t('sphere')}
              value={person.sphere}
              data={sphereSchema.options.map((value) => ({ value, label: t(value) }))}
              onChange={(sphere) => write({ sphere })}
            />
          </Box>
        </Box>
      </Group>
      {LINE_FIELDS.map((field) => line(field, controls?.(field)))}
      {line('nationality', controls?.('nationality'))}
      {line('education')}
      {line('notes')}
    </Panel>
  )
}
