import { Button, Menu } from '@mantine/core'
import type { FighterView } from '@shared/fight/view'
import { useState, type KeyboardEvent } from 'react'
import { useCommands } from '../../commands/commands'
import { Keys } from '../../commands/Keys'
import { useTurnWords } from '../words/turn'
import { useTurnActions } from './use-turn-actions'

export function OtherActions({ actor, weapon, fate }: { actor: FighterView; weapon: string; fate: boolean }) {
  const t = useTurnWords()
  const [opened, setOpened] = useState(false)
  const actions = useTurnActions(actor, weapon, fate)
  useCommands([
    ...actions,
    { id: 'fight-others', label: t('others'), keys: ['o'], run: () => setOpened(true) },
  ])
  // Shortcuts are silent inside a menu, yet this one shows its own.
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actions.find(({ keys }) => keys?.includes(event.key))
    if (!action || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    setOpened(false)
    action.run()
  }
  return (
    <Menu opened={opened} onChange={setOpened} position="right" returnFocus={false}>
      <Menu.Target>
        <Button size="xs" px={8} variant="default" rightSection={<Keys chord="o" />}>
          {t('others')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="90vh" style={{ overflowY: 'auto' }} onKeyDown={onKeyDown}>
        {actions.map(({ id, label, keys, run }) => (
          <Menu.Item key={id} py={4} rightSection={keys?.[0] && <Keys chord={keys[0]} />} onClick={run}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}
