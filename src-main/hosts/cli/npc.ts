import { parseArgs } from 'node:util'
import { BOOK_RULES, ruleSetSchema } from '@shared/campaigns/house-rules'
import { MAX_SEED_LENGTH } from '@shared/characters/npc-request'
import { freshSeed } from '@shared/characters/seed'
import { NPC_TIERS } from '@shared/characters/tiers'
import { LANGUAGES } from '@shared/text'
import { BUILT_IN_CATALOGUE as catalogue } from '../../catalogue/built-in'
import { generateSquad } from '../../characters/generate'
import { makeStatBlock } from '../../exchange/stat-block/write'

const MAX_COUNT = 10_000
const TEXT = { type: 'string' } as const

function oneOf<Choice extends string>(option: string, choices: readonly Choice[], given?: string): Choice {
  const choice = choices.find((each) => each === given?.toLowerCase())
  if (choice) return choice
  throw new Error(
    `--${option} takes one of ${choices.join(', ')}${given === undefined ? '' : `, not “${given}”`}.`,
  )
}

export function npcCommand(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      tier: TEXT,
      count: TEXT,
      seed: TEXT,
      archetype: TEXT,
      rules: TEXT,
      language: TEXT,
      json: { type: 'boolean' },
    },
  })
  const { count = '1', seed = freshSeed() } = values
  const tier = oneOf('tier', NPC_TIERS, values.tier)
  const ruleSet = oneOf('rules', ruleSetSchema.options, values.rules ?? 'd6')
  const language = oneOf('language', LANGUAGES, values.language ?? 'en')
  const archetype =
    values.archetype === undefined
      ? null
      : oneOf('archetype', Object.keys(catalogue.archetypes), values.archetype)
  if (!/^[1-9]\d*$/.test(count) || Number(count) > MAX_COUNT)
    throw new Error(`--count takes a whole number from 1 to ${MAX_COUNT}, not “${count}”.`)
  if (seed.trim() === '' || seed.length > MAX_SEED_LENGTH)
    throw new Error(`--seed takes 1 to ${MAX_SEED_LENGTH} characters.`)

  const npcs = generateSquad({ seed: seed.trim(), tier, archetype }, Number(count), catalogue).map(
    ({ character }) => character,
  )
  const game = { ruleSet, houseRules: BOOK_RULES, catalogue }
  console.log(
    values.json
      ? JSON.stringify(npcs, null, 2)
      : npcs.map((npc) => makeStatBlock(npc, game, language)).join('\n\n'),
  )
}
