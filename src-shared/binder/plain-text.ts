import type { Block, Inline } from './document'
import { linkText } from './links'
import { parseNote } from './parse-note'

function inlineText(inline: Inline): string {
  switch (inline.type) {
    case 'text':
      return inline.text
    case 'hardBreak':
      return '\n'
    case 'recordLink':
      return linkText(inline.attrs)
    case 'picture':
      return inline.attrs.alt
  }
}

function lines(block: Block): string[] {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
    case 'codeBlock':
      return [(block.content ?? []).map(inlineText).join('')]
    case 'blockquote':
    case 'secretBlock':
      return block.content.flatMap(lines)
    case 'table':
      return block.content.map((row) =>
        row.content.flatMap((cell) => cell.content.flatMap(lines)).join(' · '),
      )
    case 'horizontalRule':
      return []
    default:
      return block.content.flatMap((item) => item.content.flatMap(lines))
  }
}

/** A note's words without their Markdown, the GM's passages included. */
export function plainText(markdown: string): string {
  return parseNote(markdown).flatMap(lines).filter(Boolean).join('\n')
}
