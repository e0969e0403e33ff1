import { existsSync, readFileSync } from 'node:fs'

const COUNTERS = '/proc/stat'

function ticks() {
  const [user, nice, system, , , irq, softirq, stolen] = readFileSync(COUNTERS, 'utf8')
    .match(/\d+/g)
    .map(Number)
  return { stolen, wanted: user + nice + system + irq + softirq + stolen }
}

/**
 * A virtual machine's host may give its cores to others, which no tuning makes up for. The function that this returns
 * gives the share of the wanted time that was lost so since the call, or null where the system does not tell.
 */
export function watchSteal() {
  if (!existsSync(COUNTERS)) return () => null
  const before = ticks()
  return () => {
    const after = ticks()
    return (after.stolen - before.stolen) / (after.wanted - before.wanted)
  }
}
