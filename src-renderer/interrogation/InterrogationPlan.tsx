export default function InterrogationPlan(_props: { id: string }) {
  return null
}
