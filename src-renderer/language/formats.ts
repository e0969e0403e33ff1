import { MINUTES } from '@shared/party/time'
import type { Language } from '@shared/text'

/** Making a format costs far more than using one. */
function perLanguage<Format>(make: (language: Language) => Format): (language: Language) => Format {
  const made: Partial<Record<Language, Format>> = {}
  return (language) => (made[language] ??= make(language))
}

const percentFormat = perLanguage((language) => new Intl.NumberFormat(language, { style: 'percent' }))

/** A chance that is neither impossible nor certain never rounds to 0 % or 100 %. */
export function formatChance(chance: number, language: Language): string {
  const percent = (value: number) => percentFormat(language).format(value)
  if (chance > 0 && chance < 0.005) return `<\u00a0${percent(0.01)}`
  if (chance < 1 - 1e-12 && chance >= 0.995) return `>\u00a0${percent(0.99)}`
  return percent(chance)
}

const DATE_LOCALES = { en: 'en-GB', fr: 'fr' }

const momentFormat = perLanguage(
  (language) => new Intl.DateTimeFormat(DATE_LOCALES[language], { dateStyle: 'medium', timeStyle: 'short' }),
)

/** A real moment, from its ISO form. */
export function formatMoment(iso: string, language: Language): string {
  return momentFormat(language).format(new Date(iso))
}

/** The story's date, from its minutes. */
export function formatClock(
  clock: number,
  language: Language,
  dateStyle: 'full' | 'medium' = 'full',
): string {
  return new Date(clock * 60_000).toLocaleString(DATE_LOCALES[language], {
    dateStyle,
    timeStyle: 'short',
    timeZone: 'UTC',
  })
}

/** A stretch of the story's time, in its two largest units. */
export function formatMinutes(minutes: number, language: Language): string {
  const parts: string[] = []
  let left = minutes
  for (const [unit, length] of Object.entries(MINUTES).toReversed()) {
    if (left >= length)
      parts.push(
        Math.floor(left / length).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }),
      )
    left %= length
  }
  return new Intl.ListFormat(language).format(parts.slice(0, 2))
}
