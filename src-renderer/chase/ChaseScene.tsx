export default function ChaseScene(_props: { id: string }) {
  return null
}
