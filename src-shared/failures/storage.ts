export const STORAGE_MESSAGES = {
  'host-too-large': {
    en: 'This is too large for Paravent to take at once. The limit is {{limit}} MB.',
    fr: 'C’est trop volumineux pour être reçu en une fois. La limite est de {{limit}} Mo.',
  },
  'host-not-a-call': {
    en: 'Paravent could not read this request.',
    fr: 'Paravent n’a pas pu lire cette requête.',
  },
} as const
