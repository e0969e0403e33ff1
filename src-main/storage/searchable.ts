import { LANGUAGES, textIn, type Text } from '@shared/text'

/** What search finds these texts by, in either language. */
export function searchable(texts: readonly Text[]): string {
  const wordings = texts.flatMap((text) => LANGUAGES.map((language) => textIn(text, language)))
  return [...new Set(wordings)].filter(Boolean).join('\n')
}
