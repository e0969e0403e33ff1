export default function CharactersScreen() {
  return null
}
