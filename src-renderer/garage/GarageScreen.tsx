export default function GarageScreen() {
  return null
}
