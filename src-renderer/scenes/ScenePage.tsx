import { Badge, Button, Menu } from '@mantine/core'
import { sceneKindSchema, type SceneFrame } from '@shared/scenes/scene'
import { IconArrowBackUp, IconArrowForwardUp, IconChevronDown } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { act } from '../api/act'
import { useCommands } from '../commands/commands'
import { IconButton } from '../components/IconButton'
import { Page } from '../components/Page'
import { useWords } from '../components/words'
import { ShowButton } from '../players/ShowButton'
import { navigate, newSceneRoute } from '../shell/routes'
import { useSceneWords } from './words'

interface ScenePageProps {
  frame: SceneFrame<unknown, unknown>
  /** The kind's own buttons. */
  actions?: ReactNode
  /** Opens the kind's `EndSceneDialog`. */
  onEnd: () => void
  children: ReactNode
}

/** What every scene has around it: its name, undo and redo, the players' screen, and the way out. */
export function ScenePage({
  frame: { id, name, step, canRedo, ended },
  actions,
  onEnd,
  children,
}: ScenePageProps) {
  const t = useSceneWords()
  const words = useWords()
  const undo = () => act('scenes.undo', { id })
  const redo = () => act('scenes.redo', { id })
  // Once the scene has ended, Ctrl+Z is the campaign's again, and takes back the ending.
  useCommands(
    ended
      ? []
      : [
          { id: 'undo', label: words('undo'), keys: ['mod+z'], run: undo },
          { id: 'redo', label: words('redo'), keys: ['mod+shift+z', 'mod+y'], run: redo },
          { id: 'end-scene', label: t('end'), run: onEnd },
        ],
  )

  const playing = (
    <>
      {actions}
      <IconButton icon={IconArrowBackUp} label={words('undo')} disabled={step === 0} onClick={undo} />
      <IconButton icon={IconArrowForwardUp} label={words('redo')} disabled={!canRedo} onClick={redo} />
      <ShowButton kind="scene" id={id} />
      <Button variant="default" onClick={onEnd}>
        {t('end')}
      </Button>
    </>
  )
  const over = (
    <>
      <Badge size="lg" color="gray">
        {t('ended')}
      </Badge>
      <Menu>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={16} />}>
            {t('goOn')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {sceneKindSchema.options.map((kind) => (
            <Menu.Item key={kind} onClick={() => navigate(newSceneRoute(kind, id))}>
              {t(`next.${kind}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </>
  )
  return (
    <Page fills title={name} actions={ended ? over : playing}>
      {children}
    </Page>
  )
}
