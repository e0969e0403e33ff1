export default function EncounterBuilder(_props: { id: string }) {
  return null
}
