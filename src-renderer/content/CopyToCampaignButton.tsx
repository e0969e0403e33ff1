export default function CopyToCampaignButton(_props: { id: string }) {
  return null
}
