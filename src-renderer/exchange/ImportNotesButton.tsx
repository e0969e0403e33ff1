export default function ImportNotesButton() {
  return null
}
