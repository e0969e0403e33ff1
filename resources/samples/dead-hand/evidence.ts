import type { Sample } from '../sample'

export const evidence: Sample['evidence'] = {
  lock: {
    name: { en: 'The lock’s log', fr: 'Le journal de la serrure' },
    text: {
      en: 'Sunday, 23:12. Opened by the hand of A. Varga, docker. Temperature of the palm: 4 °C.',
      fr: 'Dimanche, 23 h 12. Ouverture par la main d’A. Varga, docker. Température de la paume : 4 °C.',
    },
  },
  certificates: {
    name: { en: 'Thirty-one death certificates', fr: 'Trente et un certificats de décès' },
    text: {
      en: 'Each says “prosthesis destroyed”. None was sent on to the Company. All are signed H. Sorel.',
      fr: 'Tous portent la mention « prothèse détruite ». Aucun n’a été transmis à la Compagnie. Tous sont signés H. Sorel.',
    },
  },
  pacemaker: {
    name: { en: 'Aubry’s pacemaker trace', fr: 'Le relevé du stimulateur d’Aubry' },
    text: {
      en: 'His heart stopped at 23:31, not at two in the morning. No pathologist is that far out.',
      fr: 'Le cœur s’est arrêté à 23 h 31, et non à deux heures du matin. Aucun légiste ne se trompe d’autant.',
    },
  },
  loans: {
    name: { en: 'The cold store’s loan book', fr: 'Le cahier du frigo' },
    text: {
      en: '“No. 17, Varga. Out Sunday 22:30, for the Godmother. Back at midnight. Dented.”',
      fr: '« N° 17, Varga. Sorti dimanche 22 h 30, pour la Marraine. Rentré à minuit. Cabossé. »',
    },
  },
  arm: {
    name: { en: 'Arm no. 17', fr: 'Le bras n° 17' },
    text: {
      en: 'The blood is on the elbow, not the fist: it was swung like a club. Six kilos, enough to sprain a wrist. In the joint, a long grey hair.',
      fr: 'Le sang est sur le coude, pas sur le poing : on l’a manié comme une massue. Six kilos, de quoi se fouler le poignet. Dans le joint, un cheveu gris.',
    },
  },
}
