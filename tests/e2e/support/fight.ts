/** The tracker's parts, and a count of the clicks and keys that a piece of work takes. */
export function trackerOf(page) {
  let inputs = 0
  const order = page.getByRole('region', { name: 'Order' })
  const log = page.getByRole('log')
  return {
    order,
    log,
    latest: log.locator('> div').first(),
    turn: page.getByRole('region', { name: 'Turn', exact: true }),
    waiting: page.getByRole('region', { name: 'Waiting' }),
    row: (name) => order.getByRole('button', { name }).first(),
    async click(locator) {
      inputs++
      await locator.click()
    },
    async press(chord) {
      inputs++
      await page.keyboard.press(chord)
    },
    async inputsOf(work) {
      inputs = 0
      await work()
      return inputs
    },
  }
}
