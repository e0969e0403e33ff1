export default function SampleOffers() {
  return null
}
