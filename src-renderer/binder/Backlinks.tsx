export default function Backlinks(_props: { id: string }) {
  return null
}
