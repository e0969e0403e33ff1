import { setTimeout as sleep } from 'node:timers/promises'
import { DANGER_LEVELS } from '@shared/planner/danger'
import { RULE_SETS, SIZES } from './campaigns'
import { median, ms } from './results'

/** Asks for some work and polls it as a screen does. Times run from the request. */
export async function follow(server, name, input) {
  const start = performance.now()
  const ticket = await server.call(name, input)
  let first = null
  for (;;) {
    const { done, findings, failure } = await server.call('planner.progress', ticket)
    if (failure) throw new Error(JSON.stringify(failure))
    if (findings) first ??= performance.now() - start
    if (done === 1) return { first, whole: performance.now() - start, findings }
    await sleep(first === null ? 10 : 50)
  }
}

/** A run's first forecast, in which the rules are still being compiled, and its second. */
async function twoForecasts(campaigns, size, ruleSet) {
  const server = await campaigns.serve(size, ruleSet)
  try {
    // As the window does, a moment after it opens.
    await server.call('planner.wake')
    await sleep(1000)
    const ask = (seed) => follow(server, 'planner.encounter', { id: server.planId, seed })
    return [await ask('cold'), await ask('warm')]
  } finally {
    await server.stop()
  }
}

export async function* forecast(campaigns) {
  for (const size of SIZES)
    for (const [ruleSet, name] of RULE_SETS) {
      const runs = []
      while (runs.length < 3) runs.push(await twoForecasts(campaigns, size, ruleSet))
      const medians = [0, 1].map((turn) =>
        ['first', 'whole'].map((time) => median(runs.map((run) => run[turn][time]))),
      )
      yield {
        work: `Forecast, 4 against 8, ${name}, ${size} campaign: first of the run; next`,
        figure: medians.map((times) => times.map(ms).join(', ')).join('; '),
        target: 'first figures in 200 ms, 10,000 fights in 2 s',
        holds:
          medians.every(([first, whole]) => first <= 200 && whole <= 2000) &&
          runs.flat().every(({ findings }) => findings.played === 10_000),
      }
    }
}

export async function* builder(campaigns) {
  for (const size of SIZES)
    for (const [ruleSet, name] of RULE_SETS) {
      const server = await campaigns.serve(size, ruleSet)
      try {
        const wish = { id: server.planId, archetypes: ['ganger', 'enforcer'], language: 'en', seed: size }
        const runs = []
        for (const level of DANGER_LEVELS)
          runs.push(await follow(server, 'planner.build', { ...wish, level }))
        const slowest = Math.max(...runs.map(({ whole }) => whole))
        const found = runs.flatMap(({ findings }) => findings.lineUps).length
        yield {
          work: `Build me an encounter, ${name}, ${size} campaign: slowest level`,
          figure: `${ms(slowest)}, ${found} line-ups of 12`,
          target: '3 s',
          holds: slowest <= 3000 && found === 12,
        }
      } finally {
        await server.stop()
      }
    }
}
