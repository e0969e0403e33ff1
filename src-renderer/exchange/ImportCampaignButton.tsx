export default function ImportCampaignButton() {
  return null
}
