import type { Failure } from '@shared/failures/failure'

export default function Recovery(_props: { path: string; failure: Failure }) {
  return null
}
