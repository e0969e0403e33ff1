import { dice, type Listing } from './listing'

export const COVERS: Listing<'covers'> = [
  { id: 'plywood', name: { en: 'Plywood', fr: 'Contreplaqué' }, toughness: dice(1) },
  { id: 'hardwood', name: { en: 'Hardwood', fr: 'Bois massif' }, toughness: dice(2) },
  { id: 'steel-door', name: { en: 'Steel door', fr: 'Porte en acier' }, toughness: dice(3) },
  { id: 'car-body', name: { en: 'Car body', fr: 'Carrosserie' }, toughness: dice(3) },
  { id: 'layered-steel', name: { en: 'Layered steel', fr: 'Acier multicouche' }, toughness: dice(4) },
  { id: 'brick', name: { en: 'Brick', fr: 'Brique' }, toughness: dice(4) },
  { id: 'vault-door', name: { en: 'Vault door', fr: 'Porte de chambre forte' }, toughness: dice(6) },
  { id: 'concrete', name: { en: 'Concrete', fr: 'Béton' }, toughness: dice(6) },
]
