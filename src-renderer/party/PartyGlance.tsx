export default function PartyGlance() {
  return null
}
