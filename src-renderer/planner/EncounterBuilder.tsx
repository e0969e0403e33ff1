import { Button } from '@mantine/core'
import { IconWand } from '@tabler/icons-react'
import { useState } from 'react'
import { useCommands } from '../commands/commands'
import { Dialog } from '../components/Dialog'
import { useBuildWords } from './builder-words'
import { BuildForm } from './BuildForm'

export default function EncounterBuilder({ id }: { id: string }) {
  const t = useBuildWords()
  const [opened, setOpened] = useState(false)
  const open = () => setOpened(true)
  const close = () => setOpened(false)
  useCommands([{ id: 'build-encounter', label: t('title'), run: open }])
  return (
    <>
      <Button size="xs" variant="light" leftSection={<IconWand size={15} />} onClick={open}>
        {t('title')}
      </Button>
      {opened && (
        <Dialog title={t('title')} size={980} onClose={close}>
          <BuildForm id={id} onDone={close} />
        </Dialog>
      )}
    </>
  )
}
