export default function CareButton(_props: { id: string }) {
  return null
}
