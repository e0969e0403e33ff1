import { ActionIcon, Tooltip, type ActionIconProps, type ElementProps } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'
import type { Ref } from 'react'

interface IconButtonProps extends ActionIconProps, ElementProps<'button', keyof ActionIconProps> {
  icon: Icon
  label: string
  ref?: Ref<HTMLButtonElement>
}

export function IconButton({ icon: Glyph, label, ...button }: IconButtonProps) {
  return (
    <Tooltip label={label} disabled={button['aria-expanded'] === true}>
      <ActionIcon variant="subtle" color="gray" size={32} aria-label={label} {...button}>
        <Glyph size="62%" stroke={1.8} />
      </ActionIcon>
    </Tooltip>
  )
}
