import { chasePlanSchema, type ChasePlan } from '@shared/chase/plan'
import { LANGUAGES, textIn } from '@shared/text'
import { planStore } from '../scenes/plans'

function searchText({ notes, movers, route }: ChasePlan): string {
  const texts = [
    notes,
    ...movers.map(({ label }) => label),
    ...route.stretches.flatMap(({ name, hazard }) => [name, hazard?.name ?? '']),
  ]
  const lines = LANGUAGES.flatMap((language) => texts.map((text) => textIn(text, language)))
  return [...new Set(lines)].filter(Boolean).join('\n')
}

export const chasePlans = planStore('chase', chasePlanSchema, searchText)
