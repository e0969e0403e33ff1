import { Button, type ButtonProps } from '@mantine/core'
import { useCommands } from '../commands/commands'
import { Keys } from '../commands/Keys'

interface KeyButtonProps extends ButtonProps {
  label: string
  chord: string
  /** For a button that stays down. */
  pressed?: boolean
  run: () => void
}

/** A button with its shortcut on it. */
export function KeyButton({ label, chord, pressed, run, ...button }: KeyButtonProps) {
  useCommands([{ id: `fight-key-${chord}`, label, keys: [chord], disabled: button.disabled, run }])
  return (
    <Button
      size="xs"
      px={8}
      variant={pressed ? 'light' : 'default'}
      aria-pressed={pressed}
      rightSection={<Keys chord={chord} />}
      styles={{ section: { marginInlineStart: 6 } }}
      onClick={run}
      {...button}
    >
      {label}
    </Button>
  )
}
