export default function HouseRulesSettings() {
  return null
}
