import type { Scenery } from '@shared/chase/scenery'

export const ROOFTOPS: Scenery = {
  onFoot: true,
  lengths: [100, 300],
  terrains: [
    {
      terrain: 0,
      share: 40,
      places: [
        { en: 'Flat roof', fr: 'Toit-terrasse' },
        { en: 'Back alley', fr: 'Ruelle' },
        { en: 'Covered arcade', fr: 'Passage couvert' },
        { en: 'Inner courtyard', fr: 'Cour intérieure' },
        { en: 'Top of a car park', fr: 'Dernier niveau d’un parking' },
      ],
    },
    {
      terrain: 5,
      share: 40,
      places: [
        { en: 'Zinc roofs', fr: 'Toits de zinc' },
        { en: 'Fire escape', fr: 'Escalier de secours' },
        { en: 'Restaurant kitchen', fr: 'Cuisine de restaurant' },
        { en: 'Among the chimneys', fr: 'Entre les cheminées' },
        { en: 'Service stairs', fr: 'Escalier de service' },
      ],
    },
    {
      terrain: 10,
      share: 20,
      places: [
        { en: 'Wet slates', fr: 'Ardoises mouillées' },
        { en: 'Scaffolding', fr: 'Échafaudage' },
        { en: 'Narrow ledge', fr: 'Corniche étroite' },
        { en: 'Night market', fr: 'Marché de nuit' },
      ],
    },
  ],
  hazards: [
    {
      difficulty: 5,
      name: { en: 'Washing lines', fr: 'Cordes à linge' },
      description: {
        en: 'Wet sheets hang in rows. You run blind, and the lines are at throat height.',
        fr: 'Des draps mouillés pendent par rangées. On court à l’aveugle, et les cordes sont à hauteur de gorge.',
      },
    },
    {
      difficulty: 5,
      name: { en: 'Overturned bins', fr: 'Poubelles renversées' },
      description: {
        en: 'The bins go over with a crash, and bottles roll all over the passage.',
        fr: 'Les poubelles basculent avec fracas, et des bouteilles roulent dans tout le passage.',
      },
    },
    {
      difficulty: 5,
      name: { en: 'Pigeon loft', fr: 'Pigeonnier' },
      description: {
        en: 'A hundred pigeons take off at once, straight into your face.',
        fr: 'Cent pigeons s’envolent d’un coup, droit dans votre figure.',
      },
    },
    {
      difficulty: 10,
      name: { en: 'Wire fence', fr: 'Grillage' },
      description: {
        en: 'Three metres of fence close off the way. Behind it, a dog gets to its feet.',
        fr: 'Trois mètres de grillage ferment le passage. Derrière, un chien se lève.',
      },
    },
    {
      difficulty: 10,
      name: { en: 'Glass roof', fr: 'Verrière' },
      description: {
        en: 'Old panes on thin iron bars. Far below, people are having dinner.',
        fr: 'De vieux carreaux sur de minces fers. Loin en dessous, des gens sont en train de dîner.',
      },
    },
    {
      difficulty: 10,
      name: { en: 'Rusty ladder', fr: 'Échelle rouillée' },
      description: {
        en: 'The only way on is a ladder, and its top bolts have already left the wall.',
        fr: 'Il n’y a qu’une échelle pour continuer, et ses boulons du haut ont déjà quitté le mur.',
      },
    },
    {
      difficulty: 15,
      name: { en: 'Leap across the street', fr: 'Saut par-dessus la rue' },
      description: {
        en: 'The roof ends. The next one is four metres away, and the pavement six floors down.',
        fr: 'Le toit s’arrête. Le suivant est à quatre mètres, et le trottoir six étages plus bas.',
      },
    },
    {
      difficulty: 15,
      name: { en: 'Crane jib', fr: 'Flèche de grue' },
      description: {
        en: 'A crane’s jib spans the building site, no wider than a shoe, and it has begun to turn.',
        fr: 'La flèche d’une grue enjambe le chantier, large comme une chaussure, et elle commence à tourner.',
      },
    },
  ],
}
