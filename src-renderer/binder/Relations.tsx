export default function Relations(_props: { id: string }) {
  return null
}
