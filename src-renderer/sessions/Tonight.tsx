import { Anchor, Text } from '@mantine/core'
import { useLoaded } from '../api/queries'
import { Panel } from '../components/Panel'
import { routeOf } from '../shell/routes'
import { SessionButtons } from './SessionButtons'
import { SessionPlan } from './SessionPlan'
import { useSessionWords } from './words'

function Reminders({ id }: { id: string }) {
  const { notes } = useLoaded('sessions.read', { id })
  return (
    notes !== '' && (
      <Text size="sm" c="dimmed" mb="xs" lineClamp={4} style={{ whiteSpace: 'pre-wrap' }}>
        {notes}
      </Text>
    )
  )
}

/** The session in play, or else the next one that is planned, on the home screen. */
export default function Tonight() {
  const t = useSessionWords()
  const sessions = useLoaded('sessions.list', null)
  const session =
    sessions.find(({ status }) => status === 'playing') ??
    sessions.findLast(({ status }) => status === 'planned')
  if (!session) return null
  const playing = session.status === 'playing'
  return (
    <Panel title={t(playing ? 'tonight' : 'next')} actions={<SessionButtons session={session} size="xs" />}>
      <Anchor href={`#${routeOf('session', session.id)}`} c="inherit" ff="heading" fw={600} fz={26} lh={1.2}>
        {session.name}
      </Anchor>
      <Reminders id={session.id} />
      <SessionPlan id={session.id} />
    </Panel>
  )
}
