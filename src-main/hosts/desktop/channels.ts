export const CHANNELS = {
  call: 'paravent:call',
  event: 'paravent:event',
  chooseCampaignFile: 'paravent:choose-campaign-file',
  print: 'paravent:print',
  savePdf: 'paravent:save-pdf',
  openPlayersWindow: 'paravent:open-players-window',
} as const
