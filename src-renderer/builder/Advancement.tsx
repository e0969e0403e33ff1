export default function Advancement(_props: { id: string }) {
  return null
}
