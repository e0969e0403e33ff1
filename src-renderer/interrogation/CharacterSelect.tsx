import { Select, type SelectProps } from '@mantine/core'
import { useState } from 'react'
import { useLive } from '../api/queries'
import { usePlanWords } from './plan-words'

const MOST_OFFERED = 40

interface CharacterSelectProps extends Pick<SelectProps, 'label' | 'aria-label' | 'placeholder' | 'flex'> {
  /** The ids of those who are in the room already. */
  taken: readonly (string | null)[]
  onPick: (characterId: string) => void
}

/** Finds a living character in the library. */
export function CharacterSelect({ taken, onPick, ...select }: CharacterSelectProps) {
  const t = usePlanWords()
  const [search, setSearch] = useState('')
  const rows = useLive('characters.list', { search, limit: MOST_OFFERED }).data ?? []
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      placeholder={t('search')}
      nothingFoundMessage={t('noMatch')}
      comboboxProps={{ withinPortal: false }}
      maxLength={200}
      {...select}
      value={null}
      data={rows
        .filter(({ id, dead }) => !dead && !taken.includes(id))
        .map(({ id, name }) => ({ value: id, label: name }))}
      filter={({ options }) => options}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(id) => {
        if (id !== null) onPick(id)
        setSearch('')
      }}
    />
  )
}
