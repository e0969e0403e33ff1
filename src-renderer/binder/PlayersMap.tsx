import type { PlayersMap as View } from '@shared/binder/players-view'

export default function PlayersMap(_props: { view: View }) {
  return null
}
