export default function ImportCharactersButton() {
  return null
}
