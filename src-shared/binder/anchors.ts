import { fold } from '../text'

/**
 * What a heading goes by in an address. Obsidian drops a heading's punctuation from a link, other editors hyphenate
 * it, and `Part#Section` names the headings above it too: all give the anchor of the heading itself.
 */
function anchorOf(heading: string): string {
  return fold(heading).replace(/[^\p{L}\p{N}]+/gu, '')
}

export function anchorOfLink(heading: string): string {
  return anchorOf(heading.slice(heading.lastIndexOf('#') + 1))
}

/** The anchor that a line offers: a heading's words, or the `^name` that ends a block in Obsidian. */
export function anchorOfLine(text: string, isHeading: boolean): string {
  return anchorOf(isHeading ? text : (/(?:^|\s)\^([\w-]+)\s*$/.exec(text.slice(-100))?.[1] ?? ''))
}
