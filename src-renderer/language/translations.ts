import type { Language } from '@shared/text'
import i18next from 'i18next'
import { useLanguage } from './language'

interface Tree {
  [key: string]: string | Tree
}

type SameKeys<English> = {
  [Key in keyof English]: English[Key] extends string ? string : SameKeys<English[Key]>
}

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other' | 'female'}` ? Stem : Key

type KeyOf<English> = {
  [Key in keyof English & string]: English[Key] extends string
    ? Singular<Key>
    : `${Key}.${KeyOf<English[Key]>}`
}[keyof English & string]

export type Translate<English> = (
  key: KeyOf<English>,
  values?: Record<string, string | number | undefined>,
) => string

/**
 * Declares a feature's words beside its components, and returns the hook that reads them. French must have every
 * key that English has. As in i18next, `x_one` and `x_other` follow `count`, and `x_female` follows `context`.
 */
export function defineTranslations<English extends Tree>(
  namespace: string,
  words: { en: English; fr: SameKeys<NoInfer<English>> },
): () => Translate<English> {
  const translator = (language: Language): Translate<English> => {
    i18next.addResourceBundle(language, namespace, language === 'fr' ? unbreakable(words.fr) : words.en)
    const translate = (key: string, values?: Record<string, unknown>): string =>
      i18next.t(key, { lng: language, ns: namespace, replace: values, ...selectors(values) })
    // A tracker asks for hundreds of fixed labels at each turn.
    const fixed = new Map<string, string>()
    return (key: string, values) => {
      if (values) return translate(key, values)
      const label = fixed.get(key) ?? translate(key)
      fixed.set(key, label)
      return label
    }
  }
  const translators = { en: translator('en'), fr: translator('fr') }
  return function useTranslate() {
    return translators[useLanguage()]
  }
}

/** French sets a space before some signs, where a line must not break. */
function unbreakable(words: object): Tree {
  const entries = Object.entries(words).map(
    ([key, value]: [string, string | Tree]) =>
      [
        key,
        typeof value === 'string' ? value.replace(/ (?=[:;?!»%])|(?<=«) /g, '\u00a0') : unbreakable(value),
      ] as const,
  )
  return Object.fromEntries(entries)
}

function selectors({ count, context }: Record<string, unknown> = {}): { count?: number; context?: string } {
  return {
    count: typeof count === 'number' ? count : undefined,
    context: typeof context === 'string' ? context : undefined,
  }
}
