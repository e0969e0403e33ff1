import { Group, Select, Text, type SelectProps } from '@mantine/core'
import type { CharacterRow } from '@shared/characters/library'
import { TIER_NAMES } from '@shared/characters/tiers'
import { useState } from 'react'
import { useLive } from '../api/queries'
import { Portrait } from '../components/Portrait'
import { useText } from '../language/language'
import { defineTranslations } from '../language/translations'

const useWords = defineTranslations('character-picker', {
  en: { label: 'Add from the library', nobody: 'Nobody found' },
  fr: { label: 'Ajouter depuis la bibliothèque', nobody: 'Personne ne correspond' },
})

type Props = Omit<SelectProps, 'value' | 'onChange' | 'data'> & {
  onPick: (row: CharacterRow) => void
  exclude?: readonly string[]
}

/** Searches the library, hands over the character picked, and is ready for the next. */
export function CharacterPicker({ onPick, exclude = [], ...select }: Props) {
  const t = useWords()
  const text = useText()
  const [search, setSearch] = useState('')
  const { data = [] } = useLive('characters.list', { search, limit: 30 + exclude.length })
  const rows = new Map(data.filter(({ id }) => !exclude.includes(id)).map((row) => [row.id, row]))
  return (
    <Select
      aria-label={select.label ? undefined : t('label')}
      placeholder={t('label')}
      nothingFoundMessage={t('nobody')}
      maxLength={200}
      {...select}
      searchable
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      filter={({ options }) => options}
      data={[...rows.values()].map(({ id, name }) => ({ value: id, label: name }))}
      renderOption={({ option }) => {
        const row = rows.get(option.value)
        return (
          row && (
            <Group gap="xs" wrap="nowrap">
              <Portrait portrait={row.portrait} size={28} />
              {row.name}
              <Text size="xs" c="dimmed">
                {text(row.profession) || text(TIER_NAMES[row.tier])}
              </Text>
            </Group>
          )
        )
      }}
      onChange={(id) => {
        const row = rows.get(id ?? '')
        if (row) onPick(row)
        setSearch('')
      }}
    />
  )
}
