export default function InterrogationScene(_props: { id: string }) {
  return null
}
