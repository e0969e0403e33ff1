import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'

export function print({ webContents }: BrowserWindow, paper: unknown): Promise<void> {
  // Unlike a PDF, a print job does not take its size from the page's style.
  const pageSize = paper === 'letter' ? 'Letter' : 'A4'
  return new Promise((resolve, reject) => {
    webContents.print({ printBackground: true, pageSize }, (isPrinted, reason) => {
      // Electron reports a cancellation as a failure.
      if (isPrinted || /cancel/i.test(reason)) resolve()
      else reject(new Error(reason))
    })
  })
}

export async function savePdf(window: BrowserWindow, suggestedName: string): Promise<void> {
  const stem = suggestedName.replace(/\.pdf$/i, '').replace(/[\p{Cc}\\/:*?"<>|]+/gu, ' ')
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), `${stem.trim().slice(0, 100) || 'Paravent'}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  })
  if (canceled) return
  const options = { pageSize: 'A4', preferCSSPageSize: true, printBackground: true } as const
  await writeFile(filePath, await window.webContents.printToPDF(options))
}
