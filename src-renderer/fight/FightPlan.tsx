export default function FightPlan(_props: { id: string }) {
  return null
}
