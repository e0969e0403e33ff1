import type { RuleSet } from '@shared/campaigns/house-rules'
import type { Modifier } from '@shared/dice/roll'
import type { Bilingual } from '@shared/text'
import { ModifierList } from '../../dice/ModifierList'
import { useText } from '../../language/language'

const SOURCES: Record<string, Bilingual> = {
  manoeuvrability: { en: 'Manoeuvrability', fr: 'Manœuvrabilité' },
  toughness: { en: 'Toughness', fr: 'Résistance' },
  'vehicle-damage': { en: 'damage', fr: 'dégâts' },
  'second-action': { en: 'second action', fr: 'seconde action' },
  circumstances: { en: 'circumstances', fr: 'circonstances' },
  fate: { en: 'fate point', fr: 'point de destin' },
  wounds: { en: 'wounds', fr: 'blessures' },
  limb: { en: 'hit limb', fr: 'membre touché' },
  scale: { en: 'scale', fr: 'échelle' },
  floor: { en: 'minimum', fr: 'minimum' },
  'point-blank': { en: 'point-blank', fr: 'bout portant' },
  medium: { en: 'medium range', fr: 'portée moyenne' },
  long: { en: 'long range', fr: 'longue portée' },
  actions: { en: 'second action', fr: 'seconde action' },
  gm: { en: 'circumstances', fr: 'circonstances' },
  'fixed-defence': { en: 'fixed defence', fr: 'défense fixe' },
  unaware: { en: 'no defence', fr: 'sans défense' },
  successes: { en: 'successes', fr: 'réussites' },
  hit: { en: 'hit', fr: 'coup au but' },
  critical: { en: 'critical', fr: 'critique' },
  'wounds-faces': { en: 'wounds, on each die', fr: 'blessures, sur chaque dé' },
  'wounds-successes': { en: 'wounds, in successes', fr: 'blessures, en réussites' },
  cover: { en: 'cover', fr: 'couvert' },
  tyres: { en: 'tyres', fr: 'pneus' },
  'usual-difficulty': { en: 'difficulty', fr: 'difficulté' },
  crash: { en: 'impact', fr: 'choc' },
  fall: { en: 'fall', fr: 'chute' },
  'angle-head-on': { en: 'head-on', fr: 'face à face' },
  'angle-behind': { en: 'from behind', fr: 'par l’arrière' },
  'angle-object': { en: 'object', fr: 'élément au sol' },
}

export function Modifiers({
  modifiers,
  system = 'd6',
}: {
  modifiers: readonly Modifier[]
  system?: RuleSet
}) {
  const text = useText()
  return (
    <ModifierList
      modifiers={modifiers}
      ruleSet={system}
      labelOf={(source) => text(SOURCES[source] ?? source)}
    />
  )
}
