import { Kbd } from '@mantine/core'
import { useText } from '../language/language'
import type { Text } from '@shared/text'

const KEY_NAMES: Record<string, Text> = {
  mod: navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl',
  alt: 'Alt',
  shift: { en: 'Shift', fr: 'Maj' },
  Enter: { en: 'Enter', fr: 'Entrée' },
  Space: { en: 'Space', fr: 'Espace' },
  Escape: { en: 'Esc', fr: 'Échap' },
  Delete: { en: 'Del', fr: 'Suppr' },
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}

/** A shortcut as a key cap. It is a hint for the eye, and stays out of its button's name. */
export function Keys({ chord, spoken = false }: { chord: string; spoken?: boolean }) {
  const text = useText()
  return (
    <Kbd size="xs" aria-hidden={!spoken} style={{ whiteSpace: 'nowrap' }}>
      {chord
        .split(/\+(?=.)/)
        .map((key) => text(KEY_NAMES[key] ?? key.toUpperCase()))
        .join(' ')}
    </Kbd>
  )
}
