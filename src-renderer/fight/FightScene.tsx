export default function FightScene(_props: { id: string }) {
  return null
}
