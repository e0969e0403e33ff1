import type { PlayersNote as View } from '@shared/binder/players-view'

export default function PlayersNote(_props: { view: View }) {
  return null
}
