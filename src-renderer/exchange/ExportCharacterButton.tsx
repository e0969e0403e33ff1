export default function ExportCharacterButton(_props: { id: string }) {
  return null
}
