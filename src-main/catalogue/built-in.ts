import type { Catalogue } from '@shared/catalogue/catalogue'

export const BUILT_IN_CATALOGUE: Catalogue = {
  skills: {},
  weapons: {},
  armour: {},
  implants: {},
  powers: {},
  traits: {},
  vehicles: {},
  covers: {},
  archetypes: {},
}
