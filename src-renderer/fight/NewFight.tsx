export default function NewFight(_props: { fromSceneId?: string }) {
  return null
}
