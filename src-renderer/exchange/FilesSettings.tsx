export default function FilesSettings() {
  return null
}
