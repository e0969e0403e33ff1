import { useLoaded } from '../api/queries'
import { Panel } from '../components/Panel'
import { Journal } from './Journal'
import { useSessionWords } from './words'

/** The latest lines of the session in play, on the home screen. */
export default function TonightsJournal() {
  const t = useSessionWords()
  const session = useLoaded('sessions.list', null).find(({ status }) => status === 'playing')
  if (!session) return null
  return (
    <Panel title={t('journal')}>
      <Journal sessionId={session.id} latest={8} />
    </Panel>
  )
}
