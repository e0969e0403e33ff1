import type { Bilingual, Language } from '@shared/text'
import { Menu, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'

/** Electron words its own roles in English only. */
const LABELS = {
  file: { en: 'File', fr: 'Fichier' },
  openCampaign: { en: 'Open a campaign…', fr: 'Ouvrir une campagne…' },
  showDataFolder: {
    en: 'Show campaigns, backups and log',
    fr: 'Afficher campagnes, sauvegardes et journal d’erreurs',
  },
  close: { en: 'Close window', fr: 'Fermer la fenêtre' },
  quit: { en: 'Quit Paravent', fr: 'Quitter Paravent' },
  about: { en: 'About Paravent', fr: 'À propos de Paravent' },
  hide: { en: 'Hide Paravent', fr: 'Masquer Paravent' },
  edit: { en: 'Edit', fr: 'Édition' },
  undo: { en: 'Undo typing', fr: 'Annuler la saisie' },
  redo: { en: 'Redo typing', fr: 'Rétablir la saisie' },
  cut: { en: 'Cut', fr: 'Couper' },
  copy: { en: 'Copy', fr: 'Copier' },
  paste: { en: 'Paste', fr: 'Coller' },
  selectAll: { en: 'Select all', fr: 'Tout sélectionner' },
  view: { en: 'View', fr: 'Affichage' },
  openPlayersWindow: { en: 'Players’ window', fr: 'Fenêtre des joueurs' },
  reload: { en: 'Reload', fr: 'Recharger' },
  zoomIn: { en: 'Zoom in', fr: 'Agrandir' },
  zoomOut: { en: 'Zoom out', fr: 'Réduire' },
  resetZoom: { en: 'Actual size', fr: 'Taille réelle' },
  togglefullscreen: { en: 'Full screen', fr: 'Plein écran' },
} satisfies Record<string, Bilingual>

type Item = MenuItemConstructorOptions
type ElectronRole = Extract<keyof typeof LABELS, Item['role']>
export type MenuActions = Record<'openCampaign' | 'showDataFolder' | 'openPlayersWindow', () => void>

const SEPARATOR: Item = { type: 'separator' }

function roleItems(language: Language, ...roles: ElectronRole[]): Item[] {
  return roles.map((role) => ({ role, label: LABELS[role][language] }))
}

export function setMenu(language: Language, actions: MenuActions): void {
  const roles = (...names: ElectronRole[]) => roleItems(language, ...names)
  const action = (name: keyof MenuActions): Item => ({ label: LABELS[name][language], click: actions[name] })
  const isMac = process.platform === 'darwin'
  const template: Item[] = [
    ...(isMac ? [{ label: 'Paravent', submenu: roles('about', 'hide', 'quit') }] : []),
    {
      label: LABELS.file[language],
      submenu: [
        { ...action('openCampaign'), accelerator: 'CmdOrCtrl+O' },
        action('showDataFolder'),
        SEPARATOR,
        ...(isMac ? roles('close') : roles('about', 'quit')),
      ],
    },
    // Without these roles, macOS has no copy or paste. The page sees Ctrl+Z first, and keeps it outside text fields.
    {
      label: LABELS.edit[language],
      submenu: [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: LABELS.view[language],
      submenu: [
        action('openPlayersWindow'),
        SEPARATOR,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen', 'reload'),
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

export function showTextMenu(language: Language, { isEditable, selectionText }: ContextMenuParams): void {
  if (isEditable) Menu.buildFromTemplate(roleItems(language, 'cut', 'copy', 'paste', 'selectAll')).popup()
  else if (selectionText) Menu.buildFromTemplate(roleItems(language, 'copy')).popup()
}
