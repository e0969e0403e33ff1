import { Stack } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { useLive } from '../api/queries'
import { useCommands } from '../commands/commands'
import { useSidePanel } from '../shell/side-panel'
import { ConditionPanel } from './ConditionPanel'
import { EquipmentPanel } from './EquipmentPanel'
import { PersonPanel } from './PersonPanel'
import { RatingsPanel } from './RatingsPanel'
import type { SheetProps } from './sheet-props'
import { useSheetWords } from './sheet-words'
import classes from './sheet.module.css'
import { TraitsPanel } from './TraitsPanel'

/** A character's sheet. Its ratings roll when clicked, until Edit turns them into fields. */
export function CaseFile({ children, ...sheet }: SheetProps & { children?: ReactNode }) {
  const t = useSheetWords()
  const { character, id } = sheet
  const [editing, setEditing] = useState(
    character.tier === 'player' && Object.keys(character.skills).length === 0,
  )
  const { data: review } = useLive('characters.review', { character, id })
  const besideTray = useSidePanel()?.kind === 'dice'
  const toggle = () => setEditing(!editing)
  useCommands([{ id: 'characters.edit', label: t(editing ? 'done' : 'edit'), keys: ['e'], run: toggle }])
  const figures = { ...sheet, review, editing }
  return (
    <div className={classes.file} data-beside-tray={besideTray || undefined}>
      <Stack gap={12}>
        <PersonPanel {...sheet} />
        {id !== null && <ConditionPanel {...figures} />}
        {children}
      </Stack>
      <Stack gap={12}>
        <RatingsPanel {...figures} onToggle={toggle} />
        <EquipmentPanel {...figures} />
        <TraitsPanel {...figures} />
      </Stack>
    </div>
  )
}
