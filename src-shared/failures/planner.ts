export const PLANNER_MESSAGES = {
  'planner-no-party': {
    en: 'Nobody is standing on the party’s side. Put your player characters in the party, or a fighter on its side.',
    fr: 'Personne n’est debout dans le camp de l’équipe. Placez-y vos personnages joueurs, ou un autre combattant.',
  },
  'planner-no-foes': {
    en: 'No foe is standing. Add some, and the forecast will play the fight thousands of times.',
    fr: 'Aucun adversaire n’est debout. Ajoutez-en, et la prévision jouera le combat des milliers de fois.',
  },
  'planner-too-many': {
    en: 'The forecast plays at most {{limit}} fighters, and this fight has {{count}}. You can still run it.',
    fr: 'La prévision joue au plus {{limit}} combattants, et ce combat en compte {{count}}. Vous pouvez tout de même le mener.',
  },
  'planner-dropped': {
    en: 'This forecast was replaced by a later one.',
    fr: 'Cette prévision a été remplacée par une plus récente.',
  },
} as const
