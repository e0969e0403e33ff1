import { expect, type Page } from '@playwright/test'

/** Calls a procedure through the desktop host's preload, and gives its reply. */
export const replyTo = (page: Page, name: string, input: unknown = null) =>
  page.evaluate(([...call]) => window.paravent.call(...call), [name, input])

export async function createCampaign(page: Page) {
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Night shift')
  await page.getByRole('button', { name: 'Create the campaign' }).click()
  await expect(page.getByRole('navigation')).toBeVisible()
}
