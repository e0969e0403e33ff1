import { defaultOptionsFilter, type ComboboxItem, type OptionsFilter } from '@mantine/core'
import { fold } from '@shared/text'

/** Lets `elu` find « Élu » in a list of options. */
export const foldedFilter: OptionsFilter = ({ options, search, limit }) => {
  const fits = ({ label }: ComboboxItem) => fold(label).includes(fold(search.trim()))
  const fitting = options
    .map((option) => ('items' in option ? { ...option, items: option.items.filter(fits) } : option))
    .filter((option) => 'items' in option || fits(option))
  return defaultOptionsFilter({ options: fitting, search: '', limit })
}
