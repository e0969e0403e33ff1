type Command = (args: string[]) => void | Promise<void>

/** Each is loaded when it is asked for, so that a small command starts at once. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).serveCommand],
])

async function run([name = '', ...args]: string[]): Promise<void> {
  const load = COMMANDS.get(name)
  if (!load) throw new Error(`“${name}” is not a command.`)
  await (
    await load()
  )(args)
}

run(process.argv.slice(2)).catch((error: unknown) => {
  const message = error instanceof Error ? error.message : String(error)
  console.error(`paravent: ${message.replace(/\s*\n\s*/g, ' ')}`)
  process.exitCode = 1
})
