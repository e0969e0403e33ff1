import type { RollSubject } from '@shared/dice/subject'

export default function DiceTray(_props: { subject: RollSubject | null }) {
  return null
}
