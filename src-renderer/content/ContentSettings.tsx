export default function ContentSettings() {
  return null
}
