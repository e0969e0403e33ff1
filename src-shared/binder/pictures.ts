import { escapeText } from './escape'

/** A picture of the campaign is written `![description](picture:ID)`. No other address is ever loaded. */
export const pictureAddress = (pictureId: string) => `picture:${pictureId}`

export function makePicture(pictureId: string, description = ''): string {
  return `![${escapeText(description)}](${pictureAddress(pictureId)})`
}

export function pictureIdOf(address: string): string | null {
  return /^picture:([0-9a-f]{64})$/.exec(address)?.[1] ?? null
}

export function picturesIn(markdown: string): string[] {
  return [...new Set(markdown.match(/(?<=\]\(picture:)[0-9a-f]{64}/g))]
}
