import { join } from 'node:path'
import { createApp } from '@main/app/app'
import { lockFile } from '@main/storage/connection'
import { SIZES } from './campaigns'
import { nextAction } from './fill'
import { median, millisecondsOf, ms } from './results'

const COMMANDS = 150

/** Commits one row to a file beside the campaign's, opened with the same settings. */
function bareFile(folder) {
  const sqlite = lockFile(join(folder, 'bare.sqlite'), false)
  sqlite.pragma('journal_mode = DELETE')
  sqlite.exec('CREATE TABLE rows (id INTEGER PRIMARY KEY, value TEXT) STRICT')
  const insert = sqlite.prepare(`INSERT INTO rows (value) VALUES ('one row')`)
  return { commit: () => insert.run(), close: () => sqlite.close() }
}

export async function* tracker(campaigns) {
  for (const size of SIZES) {
    const { dataDir, path, fightId: id, remove } = await campaigns.copy(size)
    const app = await createApp({ dataDir, campaign: path })
    const bare = bareFile(dataDir)
    const call = async (name, input) => {
      const reply = await app.call(name, input, 'gm')
      if (!reply.ok) throw new Error(JSON.stringify(reply.failure))
      return reply.value
    }
    const [commands, commits] = [[], []]
    for (let played = 0; played < COMMANDS; played++) {
      const { units, turn } = (await call('fight.read', { id, logSteps: 1 })).view
      const action = nextAction(
        units.flatMap(({ fighters }) => fighters),
        turn.unit,
      )
      const start = performance.now()
      await call('fight.play', { id, command: { type: 'play', action } })
      commands.push(performance.now() - start)
      commits.push(millisecondsOf(bare.commit))
    }
    bare.close()
    await app.close()
    remove()
    const limit = 3 * median(commits) + 2
    yield {
      work: `A stored tracker command, 30 fighters, from step 1,000, ${size} campaign`,
      figure: `${ms(median(commands))}; a bare commit ${ms(median(commits))}`,
      target: `3 commits + 2 ms: ${ms(limit)}`,
      holds: median(commands) <= limit,
    }
  }
}
