import { Button, Stack } from '@mantine/core'
import { MAX_METRES } from '@shared/chase/route'
import type { ChaseView } from '@shared/chase/view'
import { useState } from 'react'
import { act } from '../../api/act'
import { useLive } from '../../api/queries'
import { Dialog } from '../../components/Dialog'
import { IntegerInput } from '../../components/inputs'
import { useText } from '../../language/language'
import { HazardFields, PLAIN_HAZARD } from '../editor/HazardFields'
import { blankMover } from '../editor/line-up'
import { MoverEditor } from '../editor/MoverEditor'
import { RouteEditor, type Course } from '../editor/RouteEditor'
import { play } from './play'
import { useTrackerWords } from './words'

interface RoadDialogProps {
  id: string
  view: ChaseView
  onClose: () => void
}

const isOnFoot = ({ movers }: ChaseView): boolean => movers.every(({ specs }) => specs === null)

export function HazardDialog({ id, view, onClose }: RoadDialogProps) {
  const t = useTrackerWords()
  const text = useText()
  const leader = view.movers.reduce((first, other) => (other.position > first.position ? other : first))
  const [hazard, setHazard] = useState(PLAIN_HAZARD)
  const [ahead, setAhead] = useState(isOnFoot(view) ? 5 : 30)
  const [valid, setValid] = useState(true)
  const add = () =>
    play(id, { type: 'add-hazard', metre: Math.max(0, leader.position + ahead), hazard }, onClose)
  return (
    <Dialog title={t('addHazard')} onClose={onClose}>
      <Stack gap="xs">
        <HazardFields hazard={hazard} setting={view.route.setting} onChange={setHazard} />
        <IntegerInput
          eager
          label={t('ahead', { name: text(leader.label) })}
          min={-MAX_METRES}
          max={MAX_METRES}
          value={ahead}
          onChange={setAhead}
          onValidity={setValid}
        />
        <Button ml="auto" disabled={!valid} onClick={add}>
          {t('add')}
        </Button>
      </Stack>
    </Dialog>
  )
}

export function JoinDialog({ id, view, onClose }: RoadDialogProps) {
  const t = useTrackerWords()
  const [mover, setMover] = useState(blankMover('pursuer', isOnFoot(view)))
  const [position, setPosition] = useState(Math.min(...view.movers.map((other) => other.position)))
  const [valid, setValid] = useState(true)
  const line = useLive('chase.preview', { movers: [mover], route: view.route }).data?.lineUp[0]
  const start = (
    <IntegerInput
      eager
      size="xs"
      flex={1}
      label={t('position')}
      min={-MAX_METRES}
      max={MAX_METRES}
      value={position}
      onChange={setPosition}
      onValidity={setValid}
    />
  )
  return (
    <Dialog size={480} title={t('addMover')} onClose={onClose}>
      <Stack gap="xs">
        <MoverEditor mover={mover} line={line} onChange={setMover} start={start} />
        <Button
          ml="auto"
          disabled={!valid}
          onClick={() => act('chase.join', { id, mover, position }, onClose)}
        >
          {t('add')}
        </Button>
      </Stack>
    </Dialog>
  )
}

export function RouteDialog({ id, view: { route, escapeDistance }, onClose }: RoadDialogProps) {
  const t = useTrackerWords()
  const [course, setCourse] = useState<Course>({ route, escapeDistance })
  return (
    <Dialog size={780} title={t('editRoute')} onClose={onClose}>
      <Stack gap="xs">
        <RouteEditor {...course} onChange={setCourse} />
        <Button ml="auto" onClick={() => play(id, { type: 'set-route', ...course }, onClose)}>
          {t('apply')}
        </Button>
      </Stack>
    </Dialog>
  )
}
