export default function ChasePlan(_props: { id: string }) {
  return null
}
