import {
  Checkbox,
  MultiSelect,
  NativeSelect,
  Select,
  Textarea,
  type ComboboxItem,
  type OptionsFilter,
} from '@mantine/core'
import { SPECIAL_ROLLS, type CatalogueList } from '@shared/catalogue/catalogue'
import type { Entry } from '@shared/catalogue/entry'
import { fold, type Text } from '@shared/text'
import { useState } from 'react'
import { useCatalogue } from '../campaigns/use-campaign'
import { useText } from '../language/language'
import { useFieldWords } from './field-words'

/** What each list's form is given. */
export interface EntryProps<Item> {
  entry: Item
  onChange: (entry: Item) => void
}

interface ControlProps<Value> {
  label: string
  value: Value
  onChange: (value: Value) => void
}

export function OneOf<Value extends string | number>({
  options,
  labelOf,
  onChange,
  ...field
}: ControlProps<Value> & {
  options: readonly Value[]
  labelOf: (value: Value) => string
  description?: string
}) {
  const data = options.map((option) => ({ value: String(option), label: labelOf(option) }))
  return (
    <NativeSelect
      {...field}
      data={data}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? field.value)}
    />
  )
}

export function Flag({ label, value, onChange }: ControlProps<boolean>) {
  return (
    <Checkbox label={label} checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
  )
}

const ignoringAccents: OptionsFilter = ({ options, search }) =>
  options.filter((option) => 'label' in option && fold(option.label).includes(fold(search.trim())))

/** A retired entry is listed only where it is already chosen. */
export function useOptions(list: CatalogueList, chosen: string[]): ComboboxItem[] {
  const text = useText()
  return Object.values<Entry>(useCatalogue()[list])
    .filter(({ id, retired }) => !retired || chosen.includes(id))
    .map(({ id, name }) => ({ value: id, label: text(name) }))
    .sort((a, b) => a.label.localeCompare(b.label))
}

export function SkillChoice({ onChange, ...field }: ControlProps<string>) {
  const data = useOptions('skills', [field.value])
  return (
    <Select
      {...field}
      data={data}
      searchable
      filter={ignoringAccents}
      allowDeselect={false}
      onChange={(id) => id !== null && onChange(id)}
    />
  )
}

export function EntriesChoice({
  list,
  also = [],
  ...field
}: ControlProps<string[]> & { list: CatalogueList; also?: ComboboxItem[] }) {
  return (
    <MultiSelect
      {...field}
      data={[...also, ...useOptions(list, field.value)]}
      maxValues={100}
      searchable
      hidePickedOptions
      filter={ignoringAccents}
    />
  )
}

/** Skills, and the rolls that are no skill. */
export function RollsChoice(field: ControlProps<string[]>) {
  const t = useFieldWords()
  return (
    <EntriesChoice
      {...field}
      list="skills"
      also={SPECIAL_ROLLS.map((value) => ({ value, label: t(`rolls.${value}`) }))}
    />
  )
}

/** A line that is left as it was keeps its translation. */
export function LinesField({
  label,
  value,
  onChange,
}: {
  label: string
  value: Text[]
  onChange: (lines: Text[]) => void
}) {
  const text = useText()
  const [typed, setTyped] = useState<string | null>(null)
  const type = (next: string): void => {
    setTyped(next)
    const lines = next
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
    onChange(lines.map((line) => value.find((old) => text(old) === line) ?? line))
  }
  return (
    <Textarea
      label={label}
      autosize
      minRows={2}
      value={typed ?? value.map(text).join('\n')}
      onChange={(event) => type(event.currentTarget.value)}
      onBlur={() => setTyped(null)}
    />
  )
}
