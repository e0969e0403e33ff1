export default function SessionsScreen() {
  return null
}
