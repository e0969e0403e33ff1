import type { Reply, Role } from '@shared/contract/transport'
import { failure } from '@shared/failures/failure'
import { dialog, ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { App } from '../../app/app'
import { CHANNELS } from './channels'
import { print, savePdf } from './printing'
import { isAppUrl } from './scheme'
import type { Windows } from './windows'

// As in the browser host, only JSON crosses.
const parseReply: (text: string) => Reply = JSON.parse

export async function chooseCampaignFile(window: BrowserWindow): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [{ name: 'Paravent', extensions: ['paravent'] }],
  })
  return filePaths[0] ?? null
}

export function answerWindows(paravent: App, windows: Windows, onCall: () => void): void {
  /** Asked before any `await`: a frame that has navigated or closed reads as null. */
  function roleOf({ sender, senderFrame }: IpcMainInvokeEvent): Role | null {
    const isOwnPage = senderFrame?.parent === null && isAppUrl(senderFrame.url)
    return isOwnPage ? windows.roleOf(sender) : null
  }

  function forGm(
    channel: string,
    work: (window: BrowserWindow, argument: unknown) => Promise<unknown>,
  ): void {
    ipcMain.handle(channel, (event, argument: unknown) => {
      if (roleOf(event) !== 'gm' || !windows.gm) throw new Error('Only the GM’s window may do this.')
      return work(windows.gm, argument)
    })
  }

  ipcMain.handle(CHANNELS.call, async (event, name: unknown, input: unknown): Promise<Reply> => {
    const role = roleOf(event)
    if (!role || typeof name !== 'string') return { ok: false, failure: failure('forbidden') }
    onCall()
    return parseReply(JSON.stringify(await paravent.call(name, input, role)))
  })
  forGm(CHANNELS.chooseCampaignFile, chooseCampaignFile)
  forGm(CHANNELS.print, print)
  forGm(CHANNELS.savePdf, (window, name) => savePdf(window, String(name)))
  forGm(CHANNELS.openPlayersWindow, () => windows.show('players'))
}
