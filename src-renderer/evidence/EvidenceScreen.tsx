export default function EvidenceScreen() {
  return null
}
