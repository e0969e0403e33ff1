import { defineTranslations } from '../language/translations'

export const useCampaignWords = defineTranslations('campaigns', {
  en: {
    tagline: 'The game master’s screen that knows the rules, sees how a scene will go, and forgets nothing.',
    yours: 'Your campaigns', none: 'No campaign yet. Create one, or try a sample.', open: 'Open', openFile: 'Open a file…',
    duplicate: 'Duplicate', copyName: '{{name}} (copy)', forget: 'Take off this list (the file stays)', duplicated: 'The copy is in your list of campaigns.',
    new: 'New campaign', name: 'Campaign name', blankName: 'Give the campaign a name.', ruleSet: 'Rule set', create: 'Create the campaign',
    pitch: { kyros: 'Pools of dice, PV, short and brutal fights.', d6: 'Die codes like 3D+1, a wild die, wound boxes.' },
    smoother: 'Use the † preset',
    smootherWhy: {
      kyros: 'As written, almost nobody survives 0 PV, first aid and excuses rarely work, and a shunt kills everyone aboard. The preset eases these. You can change each later.',
      d6: 'As written, tough fighters trade light wounds for ten rounds, excuses rarely work, and a shunt kills everyone aboard. The preset eases these. You can change each later.',
    },
    settings: 'Settings',
    tabs: { campaign: 'Campaign', 'house-rules': 'House rules', content: 'Own content', files: 'Import and export', backups: 'Backups' },
    file: 'Saved as you go in', switch: 'Switch campaign', display: 'Display',
    language: 'Language', theme: 'Theme', themes: { auto: 'System', dark: 'Dark', light: 'Light' },
  },
  fr: {
    tagline: 'L’écran du meneur qui connaît les règles, prévoit l’issue des scènes et n’oublie rien.',
    yours: 'Vos campagnes', none: 'Aucune campagne pour l’instant. Créez-en une, ou essayez un exemple.', open: 'Ouvrir', openFile: 'Ouvrir un fichier…',
    duplicate: 'Dupliquer', copyName: '{{name}} (copie)', forget: 'Retirer de la liste (le fichier reste)', duplicated: 'La copie est dans votre liste de campagnes.',
    new: 'Nouvelle campagne', name: 'Nom de la campagne', blankName: 'Donnez un nom à la campagne.', ruleSet: 'Système de règles', create: 'Créer la campagne',
    pitch: { kyros: 'Poignées de dés, PV, combats brefs et brutaux.', d6: 'Codes comme 3D+1, dé libre, cases de blessure.' },
    smoother: 'Utiliser le préréglage †',
    smootherWhy: {
      kyros: 'À la lettre, presque personne ne survit à 0 PV, les premiers secours et les excuses échouent souvent, et un accrochage tue tous les passagers. Le préréglage corrige cela ; chaque point reste modifiable.',
      d6: 'À la lettre, les combattants solides échangent des blessures légères pendant dix rounds, les excuses échouent souvent, et un accrochage tue tous les passagers. Le préréglage corrige cela ; chaque point reste modifiable.',
    },
    settings: 'Réglages',
    tabs: { campaign: 'Campagne', 'house-rules': 'Règles maison', content: 'Contenu personnel', files: 'Importer et exporter', backups: 'Sauvegardes' },
    file: 'Enregistrée au fur et à mesure dans', switch: 'Changer de campagne', display: 'Affichage',
    language: 'Langue', theme: 'Thème', themes: { auto: 'Système', dark: 'Sombre', light: 'Clair' },
  },
})
