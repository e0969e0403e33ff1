import { dice, type Listing } from './listing'

export const ARMOUR: Listing<'armour'> = [
  {
    id: 'light-weave',
    name: { en: 'Light weave', fr: 'Tissu renforcé' },
    description: { en: 'Passes for ordinary clothes.', fr: 'Passe pour un vêtement ordinaire.' },
    protection: 1,
  },
  {
    id: 'leather',
    name: { en: 'Leather', fr: 'Cuir' },
    description: {
      en: 'Better against tarmac than bullets.',
      fr: 'Meilleur contre le bitume que contre les balles.',
    },
    protection: 2,
  },
  {
    id: 'padded-jacket',
    name: { en: 'Padded jacket', fr: 'Veste matelassée' },
    description: { en: 'Takes the edge off a baton.', fr: 'Amortit un coup de matraque.' },
    protection: dice(1),
  },
  {
    id: 'hard-leather',
    name: { en: 'Hard leather', fr: 'Cuir rigide' },
    description: { en: 'Studded, stiff and loud.', fr: 'Clouté, raide et bruyant.' },
    protection: dice(1, 1),
  },
  {
    id: 'composite-plates',
    name: { en: 'Composite plates', fr: 'Plaques composites' },
    description: { en: 'Strapped over a uniform.', fr: 'Se sanglent sur un uniforme.' },
    protection: dice(1, 2),
  },
  {
    id: 'light-kevlar',
    name: { en: 'Light Kevlar', fr: 'Kevlar léger' },
    description: { en: 'Worn under a shirt.', fr: 'Se porte sous la chemise.' },
    protection: dice(2, 1),
  },
  {
    id: 'bulletproof-vest',
    name: { en: 'Bulletproof vest', fr: 'Gilet pare-balles' },
    description: { en: 'Impossible to hide.', fr: 'Impossible à dissimuler.' },
    protection: dice(3),
  },
  {
    id: 'flak-jacket',
    name: { en: 'Flak jacket', fr: 'Gilet pare-éclats' },
    description: { en: 'Army issue, collar included.', fr: 'Modèle militaire, col compris.' },
    protection: dice(3, 1),
  },
]
