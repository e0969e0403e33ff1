export default function Tonight() {
  return null
}
