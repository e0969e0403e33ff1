import { Button } from '@mantine/core'
import type { SessionSummary } from '@shared/sessions/session'
import { IconPrinter } from '@tabler/icons-react'
import { useState } from 'react'
import { act } from '../api/act'
import { printRoute } from '../print/PrintButton'
import { navigate } from '../shell/routes'
import { FinishDialog } from './FinishDialog'
import { useSessionWords } from './words'

/** Prints a session's pack, and begins or ends it. */
export function SessionButtons({ session: { id, status }, size }: { session: SessionSummary; size?: 'xs' }) {
  const t = useSessionWords()
  const [finishing, setFinishing] = useState(false)
  return (
    <>
      <Button
        size={size}
        variant="default"
        leftSection={<IconPrinter size={16} />}
        onClick={() => navigate(`${printRoute('session', [id])}/save`)}
      >
        {t('pack')}
      </Button>
      {status === 'playing' ? (
        <Button size={size} variant="default" onClick={() => setFinishing(true)}>
          {t('finish')}
        </Button>
      ) : (
        <Button
          size={size}
          variant={status === 'planned' ? 'filled' : 'default'}
          onClick={() => act('sessions.begin', { id }, () => navigate('/'))}
        >
          {t(status === 'planned' ? 'begin' : 'reopen')}
        </Button>
      )}
      {finishing && <FinishDialog id={id} onClose={() => setFinishing(false)} />}
    </>
  )
}
