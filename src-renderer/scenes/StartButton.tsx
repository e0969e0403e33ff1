import { Button, type ButtonProps } from '@mantine/core'
import { IconPlayerPlayFilled } from '@tabler/icons-react'
import { act } from '../api/act'
import { navigate, routeOf } from '../shell/routes'
import { useSceneWords } from './words'

/** Starts a prepared scene and goes to it. */
export function StartButton({ planId, ...button }: ButtonProps & { planId: string }) {
  const t = useSceneWords()
  const start = () => act('plans.start', { id: planId }, ({ id }) => navigate(routeOf('scene', id)))
  return <Button flex="none" leftSection={<IconPlayerPlayFilled size={14} />} onClick={start} {...button}>{t('start')}</Button>
}
