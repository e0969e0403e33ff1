import type { Sample } from '../sample'

export const evidence: Sample['evidence'] = {
  meter: {
    name: { en: 'The water meter', fr: 'Le compteur d’eau' },
    text: {
      en: 'Four hundred litres in three years: enough for a geranium. Nobody has ever lived in this flat.',
      fr: 'Quatre cents litres en trois ans : de quoi arroser un géranium. Personne n’a jamais vécu ici.',
    },
  },
  directions: {
    name: { en: 'Monsieur Paul’s directions', fr: 'Les consignes de M. Paul' },
    text: {
      en: '“Lights on at 7 p.m. Walk past the window. Leave at 10.” Added below, in green ink: “This Sunday, stay the night. Double fee.”',
      fr: '« Allumer à 19 h. Passer devant la fenêtre. Partir à 22 h. » Ajouté dessous, à l’encre verte : « Ce dimanche, restez dormir. Cachet doublé. »',
    },
  },
  microphone: {
    name: { en: 'The microphone in the clock', fr: 'Le micro de la pendule' },
    text: {
      en: 'Agency issue, three years old. Delorme signed it out, and reported it lost the following week.',
      fr: 'Matériel de l’agence, vieux de trois ans. Delorme l’a retiré au magasin, puis déclaré perdu la semaine suivante.',
    },
  },
  tip: {
    name: { en: 'The anonymous message', fr: 'Le message anonyme' },
    text: {
      en: 'Sent to the laundry on Sunday at 18:20: “Your bird sleeps at 8 Rue des Tanneurs tonight. Code 4471.” The code was changed at 18:00, and given to the handler alone.',
      fr: 'Reçu à la blanchisserie dimanche à 18 h 20 : « Votre oiseau dort ce soir au 8, rue des Tanneurs. Code 4471. » Le code, changé à 18 h, n’a été remis qu’à l’officier traitant.',
    },
  },
}
