export default function NewInterrogation(_props: { fromSceneId?: string }) {
  return null
}
