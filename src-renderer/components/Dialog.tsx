import { Modal, type ModalProps } from '@mantine/core'
import { useEffect, useState } from 'react'
import { Boundary } from './Boundary'
import { useWords } from './words'

/** A modal that is open for as long as it is mounted, and then hands the focus back. */
export function Dialog({ children, ...modal }: Omit<ModalProps, 'opened'>) {
  const t = useWords()
  const [opener] = useState(document.activeElement)
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    },
    [opener],
  )
  return (
    <Modal
      opened
      closeButtonProps={{ 'aria-label': t('close') }}
      styles={{ title: { font: '600 1.5rem var(--mantine-font-family-headings)' } }}
      {...modal}
    >
      <Boundary>{children}</Boundary>
    </Modal>
  )
}
