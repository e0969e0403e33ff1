import { Select, type SelectProps } from '@mantine/core'
import { fold } from '@shared/text'
import { useLive } from '../api/queries'
import { useGarageWords } from './words'

const MOST_SHOWN = 50

/** Picks someone from the library by name, the party first. */
export function CharacterSelect(select: Omit<SelectProps, 'data'>) {
  const t = useGarageWords()
  const rows = useLive('characters.list', null).data ?? []
  const data = rows
    .toSorted((a, b) => Number(b.inParty) - Number(a.inParty))
    .map(({ id, name }) => ({ value: id, label: name }))
  return (
    <Select
      searchable
      data={data}
      nothingFoundMessage={t('nobody')}
      filter={({ search }) =>
        data.filter(({ label }) => fold(label).includes(fold(search))).slice(0, MOST_SHOWN)
      }
      {...select}
    />
  )
}
