import { defineTranslations } from '../language/translations'

export const useShellWords = defineTranslations('shell', {
  en: {
    navigation: 'Main',
    places: { table: 'Table', party: 'Party', characters: 'Characters', plans: 'Scenes', garage: 'Garage', evidence: 'Evidence', binder: 'Binder', sessions: 'Sessions', rules: 'Rules', settings: 'Settings' },
    goTo: 'Go to: {{place}}',
    search: 'Search', dice: 'Dice tray', rule: 'Rule', players: 'Players’ window', shortcuts: 'Keyboard shortcuts',
    undo: 'Undo the last edit', redo: 'Redo the last edit', undone: 'Edit undone.', redone: 'Edit redone.',
    campaigns: 'Switch campaign', bin: 'Bin', files: 'Import and export',
    improvise: { fight: 'Start a fight now', interrogation: 'Start an interrogation now', chase: 'Start a chase now' },
    language: 'Passer en français', theme: 'Switch between dark and light',
  },
  fr: {
    navigation: 'Principale',
    places: { table: 'Table', party: 'Équipe', characters: 'Personnages', plans: 'Scènes', garage: 'Garage', evidence: 'Preuves', binder: 'Classeur', sessions: 'Séances', rules: 'Règles', settings: 'Réglages' },
    goTo: 'Aller à : {{place}}',
    search: 'Rechercher', dice: 'Piste de dés', rule: 'Règle', players: 'Écran des joueurs', shortcuts: 'Raccourcis clavier',
    undo: 'Annuler la dernière modification', redo: 'Rétablir la dernière modification', undone: 'Modification annulée.', redone: 'Modification rétablie.',
    campaigns: 'Changer de campagne', bin: 'Corbeille', files: 'Importer et exporter',
    improvise: { fight: 'Lancer un combat tout de suite', interrogation: 'Lancer un interrogatoire tout de suite', chase: 'Lancer une poursuite tout de suite' },
    language: 'Switch to English', theme: 'Basculer entre sombre et clair',
  },
})
