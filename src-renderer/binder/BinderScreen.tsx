export default function BinderScreen() {
  return null
}
