import type { Character } from '@shared/characters/character'
import { NPC_FIELDS, type Candidate, type NpcField, type NpcRequest } from '@shared/characters/npc-request'
import { freshSeed, seedAfter } from '@shared/characters/seed'
import { useRef, useState } from 'react'
import { act } from '../api/act'

type Member = Candidate & { locked: NpcField[] }
export type Wish = Omit<NpcRequest, 'seed'>

const REMEMBERED_DRAWS = 50

/** The generator's draws, newest first. Each seed follows the last, so that lines do not come back. */
export function useDraws() {
  const [draws, setDraws] = useState<Member[][]>([])
  const [chosen, choose] = useState(0)
  const nextSeed = useRef(freshSeed())
  const [squad = []] = draws
  const shown = Math.min(chosen, squad.length - 1)
  const member = squad[shown]

  const takeSeeds = (count: number): string => {
    const seed = nextSeed.current
    nextSeed.current = seedAfter(seed, count)
    return seed
  }
  const push = (next: Member[]) => setDraws((before) => [next, ...before.slice(0, REMEMBERED_DRAWS)])
  const amend = (change: (member: Member) => Member) =>
    setDraws(([last = [], ...before]) => [
      last.map((each, index) => (index === shown ? change(each) : each)),
      ...before,
    ])
  const reroll = (wish: Wish, locked: NpcField[]): void => {
    if (!member) return
    const seed = takeSeeds(1)
    act('characters.reroll', { ...wish, seed, kept: { character: member.character, locked } }, (character) =>
      // With something kept, the seed alone no longer gives this NPC.
      push(
        squad.with(shown, {
          ...member,
          seed: locked.length === 0 ? seed : '',
          character: { ...character, notes: member.character.notes },
        }),
      ),
    )
  }

  return {
    squad,
    member,
    choose,
    goBack: draws.length > 1 ? () => setDraws(draws.slice(1)) : undefined,
    generate: (wish: Wish, count: number, seed: string) =>
      act('characters.generate', { ...wish, count, seed: seed.trim() || takeSeeds(count) }, (candidates) => {
        push(candidates.map((candidate) => ({ ...candidate, locked: [] })))
        choose(0)
      }),
    rerollRest: (wish: Wish) => reroll(wish, member?.locked ?? []),
    rerollField: (field: NpcField): void => {
      if (!member || member.character.tier === 'player') return
      reroll(
        { tier: member.character.tier },
        NPC_FIELDS.filter((other) => other !== field),
      )
    },
    toggleLock: (field: NpcField) =>
      amend(({ locked, ...rest }) => ({
        ...rest,
        locked: locked.includes(field) ? locked.filter((other) => other !== field) : [...locked, field],
      })),
    change: (changes: Partial<Character>) =>
      amend((each) => ({ ...each, seed: '', character: { ...each.character, ...changes } })),
  }
}
