import { Progress, Text } from '@mantine/core'
import { formatChance } from '../language/formats'
import { useLanguage } from '../language/language'

/** A chance as a figure over a bar. */
export function Chance({
  label,
  chance,
  color,
  large = false,
}: {
  label: string
  chance: number
  color?: string
  large?: boolean
}) {
  const figure = formatChance(chance, useLanguage())
  return (
    <div role="group" aria-label={label} style={{ minWidth: 72 }}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text ff="heading" fw={600} fz={large ? 34 : 22} lh={1.1}>
        {figure}
      </Text>
      <Progress
        aria-hidden
        aria-label={label}
        value={chance * 100}
        color={color}
        size={4}
        mt={3}
        transitionDuration={150}
      />
    </div>
  )
}
