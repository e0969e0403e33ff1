import type { RecordLink } from '../records/record'
import type { SceneKind } from '../scenes/scene'
import { fold, type Text } from '../text'
import type { NoteCategory } from './note'

/** A record, with what it takes to choose its icon. */
export interface RecordCard extends RecordLink {
  category: NoteCategory | null
  sceneKind: SceneKind | null
  /** A little of its text: around the words that were searched for, if any. */
  snippet: Text
}

const WORD = /[\p{L}\p{N}\p{M}]+/gu
const LEAD = 30

export function wordsOf(typed: string): string[] {
  return (fold(typed).match(WORD) ?? []).slice(0, 20)
}

/** Whether each word typed starts a word of the text. */
export function matchesWords(text: string, words: string[]): boolean {
  const folded = fold(text)
  return words.every(
    (word) => folded.includes(word) && folded.match(WORD)?.some((own) => own.startsWith(word)),
  )
}

/** Cuts a text so that the words that were searched for can be highlighted. */
export function highlight(text: string, words: string[]): { text: string; found: boolean }[] {
  const parts = []
  let from = 0
  for (const { 0: own, index } of words.length > 0 ? text.matchAll(WORD) : []) {
    const folded = fold(own)
    if (!words.some((word) => folded.startsWith(word))) continue
    parts.push({ text: text.slice(from, index), found: false }, { text: own, found: true })
    from = index + own.length
  }
  return [...parts, { text: text.slice(from), found: false }].filter((part) => part.text !== '')
}

/** Where the words stand one after another in a line, or -1. */
function placeOf(line: string, phrase: string[]): number {
  if (!matchesWords(line, phrase)) return -1
  const own = [...line.matchAll(WORD)].map(({ 0: word, index }) => ({ word: fold(word), index }))
  const starts = (at: number) => phrase.every((word, offset) => own[at + offset]?.word.startsWith(word))
  return own.find((_, at) => starts(at))?.index ?? -1
}

/** The stretch of a text around the words typed, or else the longest of them that it holds, or else its beginning. */
export function snippetOf(text: string, words: string[], length = 90): string {
  const lines = text.split('\n')
  const singles = words.toSorted((a, b) => b.length - a.length).map((word) => [word])
  for (const phrase of words.length > 1 ? [words, ...singles] : singles) {
    const line = lines.find((line) => placeOf(line, phrase) >= 0)
    if (!line) continue
    const at = placeOf(line, phrase)
    const space = line.indexOf(' ', at - LEAD)
    const start = at <= LEAD ? 0 : space >= 0 && space < at ? space + 1 : at
    return (start > 0 ? '…' : '') + shorten(line.slice(start), length)
  }
  return shorten(lines.filter(Boolean).join(' · '), length)
}

function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length)
        .replace(/\s+\S{0,30}$/, '')
        .toWellFormed()}…`
}
