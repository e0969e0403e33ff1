export const BINDER_MESSAGES = {
  'binder-relation-to-self': {
    en: 'A relation needs two different ends.',
    fr: 'Une relation doit relier deux éléments différents.',
  },
  'binder-picture-missing': {
    en: 'This picture is not in the campaign. Add it again.',
    fr: 'Cette image n’est pas dans la campagne. Ajoutez-la de nouveau.',
  },
} as const
