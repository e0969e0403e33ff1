import { NativeSelect, type NativeSelectProps } from '@mantine/core'

interface ChoiceProps<Value> extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  options: readonly Value[]
  value: Value
  labelOf: (option: Value) => string
  onChange: (option: Value) => void
}

/** A drop-down over a short, typed list. */
export function Choice<Value extends string | number>({
  options,
  value,
  labelOf,
  onChange,
  ...select
}: ChoiceProps<Value>) {
  return (
    <NativeSelect
      {...select}
      value={String(value)}
      data={options.map((option) => ({ value: String(option), label: labelOf(option) }))}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
    />
  )
}
