import type { Language } from '@shared/text'

/** A chance that is neither impossible nor certain never rounds to 0 % or 100 %. */
export function formatChance(chance: number, language: Language): string {
  const percent = (value: number) => value.toLocaleString(language, { style: 'percent' })
  if (chance > 0 && chance < 0.005) return `<\u00a0${percent(0.01)}`
  if (chance < 1 - 1e-12 && chance >= 0.995) return `>\u00a0${percent(0.99)}`
  return percent(chance)
}

/** A real moment, from its ISO form. */
export function formatMoment(iso: string, language: Language): string {
  return new Date(iso).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
}
