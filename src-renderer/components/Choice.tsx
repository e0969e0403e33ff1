import { NativeSelect, type NativeSelectProps } from '@mantine/core'

interface ChoiceProps<Value> extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  value: Value
  options: readonly Value[]
  labelOf: (value: Value) => string
  onChange: (value: Value) => void
}

/** A small list of typed values, null included. */
export function Choice<Value extends string | number | null>({
  value,
  options,
  labelOf,
  onChange,
  ...select
}: ChoiceProps<Value>) {
  const pick = (typed: string): void => {
    const picked = options.find((option) => String(option ?? '') === typed)
    if (picked !== undefined) onChange(picked)
  }
  const data = options.map((option) => ({ value: String(option ?? ''), label: labelOf(option) }))
  return (
    <NativeSelect
      size="xs"
      {...select}
      value={String(value ?? '')}
      data={data}
      onChange={(event) => pick(event.currentTarget.value)}
    />
  )
}
