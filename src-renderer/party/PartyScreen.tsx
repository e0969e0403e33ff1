export default function PartyScreen() {
  return null
}
