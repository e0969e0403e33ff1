export default function ChaseForecast(_props: { id: string }) {
  return null
}
