export default function SearchDialog(_props: { opened: boolean; onClose: () => void }) {
  return null
}
