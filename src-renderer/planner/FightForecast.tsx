export default function FightForecast(_props: { id: string }) {
  return null
}
