import { textIn, type Language, type Text } from '@shared/text'
import i18next from 'i18next'
import { useCallback, useSyncExternalStore } from 'react'

const systemLanguage: Language = navigator.language.toLowerCase().startsWith('fr') ? 'fr' : 'en'

// React escapes what it renders, and a name that holds `{{x}}` or `$t(x)` must stay a name.
void i18next.init({
  lng: systemLanguage,
  resources: {},
  initAsync: false,
  nsSeparator: false,
  interpolation: { escapeValue: false, skipOnVariables: true },
})

export function currentLanguage(): Language {
  return i18next.language === 'fr' ? 'fr' : 'en'
}

/** Null follows the system. */
export function applyLanguage(chosen: Language | null): void {
  const language = chosen ?? systemLanguage
  document.documentElement.lang = language
  if (language !== currentLanguage()) void i18next.changeLanguage(language)
}

function subscribe(listener: () => void): () => void {
  i18next.on('languageChanged', listener)
  return () => i18next.off('languageChanged', listener)
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage)
}

/** Reads game data and generated text in the interface's language. */
export function useText(): (text: Text) => string {
  const language = useLanguage()
  return useCallback((text) => textIn(text, language), [language])
}
