export default function EncounterForecast(_props: { id: string }) {
  return null
}
