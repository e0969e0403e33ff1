export default function NewChase(_props: { fromSceneId?: string }) {
  return null
}
