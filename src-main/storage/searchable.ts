import { LANGUAGES, textIn, type Bilingual, type Text } from '@shared/text'

const BETWEEN_LANGUAGES = '\n\u001e\n'

/** What search finds these texts by, in either language. */
export function searchable(texts: readonly Text[]): string {
  const wordings = LANGUAGES.map((language) =>
    [...new Set(texts.map((text) => textIn(text, language)))].filter(Boolean).join('\n'),
  )
  return [...new Set(wordings)].join(BETWEEN_LANGUAGES)
}

/** Takes apart what `searchable` joined. */
export function wordingsOf(stored: string): Bilingual {
  const [en = '', fr = en] = stored.split(BETWEEN_LANGUAGES)
  return { en, fr }
}
