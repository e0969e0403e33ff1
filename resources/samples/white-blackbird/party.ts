import type { Sample } from '../sample'

export const party: Sample['party'] = {
  nora: {
    name: 'Nora Vidal',
    face: 'sample-26',
    tier: 'player',
    attributes: [9, 10, 11, 7, 10, 7],
    skills: { investigation: 5, marksmanship: 3, command: 4, persuasion: 3, law: 3, search: 3 },
    weapons: ['medium-pistol'],
    armour: 'light-kevlar',
    person: {
      gender: 'female',
      sphere: 'europe',
      profession: { en: 'Kyros agent, team leader', fr: 'Agente Kyros, cheffe d’équipe' },
      temperament: { en: 'Dry, scrupulous', fr: 'Pince-sans-rire, scrupuleuse' },
      appearance: {
        en: 'A grey raincoat, and a paper notebook that nobody can hack.',
        fr: 'Un imperméable gris et un carnet en papier, impossible à pirater.',
      },
      motive: {
        en: 'Delorme recruited her. She owes him everything, and he has never mentioned it.',
        fr: 'Delorme l’a recrutée. Elle lui doit tout, et il ne le lui a jamais rappelé.',
      },
    },
  },
  dmitri: {
    name: 'Dmitri Sokol',
    face: 'sample-14',
    tier: 'player',
    attributes: [11, 12, 10, 7, 6, 8],
    skills: { marksmanship: 4, brawling: 5, intimidation: 5, dodge: 4, tactics: 3 },
    weapons: ['light-submachine-gun', 'combat-knife'],
    armour: 'bulletproof-vest',
    person: {
      gender: 'male',
      sphere: 'russia',
      profession: { en: 'Kyros agent, close protection', fr: 'Agent Kyros, protection rapprochée' },
      temperament: { en: 'Placid, stubborn', fr: 'Placide, têtu' },
      appearance: {
        en: 'A broken nose and a hand-knitted scarf.',
        fr: 'Un nez cassé et une écharpe tricotée main.',
      },
      motive: {
        en: 'He lost a witness once. There will not be a second.',
        fr: 'Il a perdu un témoin, une fois. Il n’y en aura pas deux.',
      },
    },
  },
  awa: {
    name: 'Awa Sissoko',
    face: 'sample-54',
    tier: 'player',
    attributes: [9, 10, 9, 6, 11, 9],
    skills: { medicine: 5, hacking: 4, computers: 4, search: 3, marksmanship: 3, security: 2 },
    weapons: ['medium-pistol'],
    armour: 'light-kevlar',
    gear: [{ en: 'First-aid kit', fr: 'Trousse de secours' }],
    person: {
      gender: 'female',
      sphere: 'europe',
      profession: { en: 'Kyros agent, analyst and medic', fr: 'Agente Kyros, analyste et secouriste' },
      temperament: { en: 'Quick, sceptical', fr: 'Vive, sceptique' },
      appearance: {
        en: 'Round glasses, and headphones that never leave her neck.',
        fr: 'Des lunettes rondes, un casque audio vissé autour du cou.',
      },
      motive: {
        en: 'She has filed the Blackbird’s reports for three years, and longs to meet him.',
        fr: 'Elle classe les rapports du Merle depuis trois ans et rêve de le rencontrer.',
      },
    },
  },
  jesse: {
    name: 'Jesse Calloway',
    face: 'sample-33',
    tier: 'player',
    attributes: [10, 10, 9, 7, 7, 11],
    skills: { piloting: 5, marksmanship: 4, streetwise: 4, con: 4, lockpicking: 4 },
    weapons: ['revolver'],
    armour: 'light-kevlar',
    person: {
      gender: 'male',
      sphere: 'us',
      profession: { en: 'Kyros agent, driver', fr: 'Agent Kyros, pilote' },
      temperament: { en: 'Easy-going, a gambler', fr: 'Nonchalant, joueur' },
      appearance: { en: 'A flying jacket and a toothpick.', fr: 'Un blouson d’aviateur et un cure-dent.' },
      motive: {
        en: 'He drove for the Launderers before he changed sides. They remember.',
        fr: 'Il a conduit pour les Blanchisseurs avant de changer de camp. Ils s’en souviennent.',
      },
    },
  },
}
