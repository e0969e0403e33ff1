import { Button, NativeSelect } from '@mantine/core'
import { offered } from '@shared/catalogue/entry'
import { freshSeed } from '@shared/characters/seed'
import { NPC_TIERS, npcTierSchema, TIER_NAMES, type NpcTier } from '@shared/characters/tiers'
import type { Seat } from '@shared/interrogation/plan'
import { useState } from 'react'
import { act } from '../api/act'
import { useCatalogue } from '../campaigns/use-campaign'
import { useText } from '../language/language'
import { usePlanWords } from './plan-words'

/** Generates someone on the spot. */
export function StrangerForm({ onSeat }: { onSeat: (seat: Seat) => void }) {
  const t = usePlanWords()
  const text = useText()
  const [tier, setTier] = useState<NpcTier>('secondary')
  const [archetype, setArchetype] = useState('')
  const archetypes = offered(useCatalogue().archetypes)
    .map(({ id, name }) => ({ value: id, label: text(name) }))
    .toSorted((a, b) => a.label.localeCompare(b.label))
  const generate = () =>
    act('interrogation.stranger', { seed: freshSeed(), tier, archetype: archetype || null }, (entrant) =>
      onSeat({ kind: 'copy', entrant }),
    )
  return (
    <>
      <NativeSelect
        label={t('tier')}
        value={tier}
        data={NPC_TIERS.map((value) => ({ value, label: text(TIER_NAMES[value]) }))}
        onChange={(event) => setTier(npcTierSchema.parse(event.currentTarget.value))}
      />
      <NativeSelect
        label={t('archetype')}
        value={archetype}
        data={[{ value: '', label: t('anyArchetype') }, ...archetypes]}
        onChange={(event) => setArchetype(event.currentTarget.value)}
      />
      <Button data-autofocus onClick={generate}>
        {t('generate')}
      </Button>
    </>
  )
}
