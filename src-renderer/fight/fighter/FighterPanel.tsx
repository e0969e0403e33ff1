import { Button, Group, Pill, Stack, Text } from '@mantine/core'
import { TIER_NAMES } from '@shared/characters/tiers'
import { STATUSES, type Overruling } from '@shared/fight/fighter'
import type { FighterView } from '@shared/fight/view'
import { useState } from 'react'
import { IntegerInput } from '../../components/inputs'
import { Portrait } from '../../components/Portrait'
import { PvTrack } from '../../components/PvTrack'
import { WoundBoxes } from '../../components/WoundBoxes'
import { useText } from '../../language/language'
import { Choice } from '../../components/Choice'
import { GroundFields } from '../fields'
import { useTracker } from '../tracker'
import classes from '../tracker.module.css'
import { useFighterWords } from '../words/fighter'
import { useTerms } from '../words/terms'
import { FighterDetails } from './FighterDetails'
import { useStates } from './use-states'

/** Everything about the selected fighter can be set by hand. Status and ground go to all who are selected. */
export function FighterPanel({ fighter }: { fighter: FighterView }) {
  const t = useFighterWords()
  const terms = useTerms()
  const text = useText()
  const { view, ruleSet, selected, play } = useTracker()
  const [unfolded, setUnfolded] = useState(false)
  const states = useStates(fighter, (unit) => view.units.find(({ id }) => id === unit)?.label)
  const { sheet, condition, maxPv } = fighter
  const set = (changes: Overruling) => play({ type: 'overrule', targetIds: [fighter.id], changes })
  const setAll = (changes: Overruling) =>
    play({ type: 'overrule', targetIds: selected.map(({ id }) => id), changes })
  const notes = [
    sheet.name !== fighter.label && sheet.name,
    text(TIER_NAMES[sheet.tier]),
    terms(`sides.${fighter.side}`),
    selected.length > 1 && t('others', { count: selected.length - 1 }),
  ]
  return (
    <Stack gap={6}>
      <Group gap="xs" wrap="nowrap">
        <Portrait portrait={sheet.portrait} size={30} faded={fighter.status !== 'active'} />
        <Text component="h3" ff="heading" fw={600} fz={20} truncate>
          {fighter.label}
        </Text>
        <Text size="xs" c="dimmed" flex={1} truncate>
          {notes.filter(Boolean).join(' · ')}
        </Text>
        <Choice
          aria-label={t('status')}
          value={fighter.status}
          options={STATUSES}
          labelOf={(status) => terms(`statuses.${status}`)}
          onChange={(status) => setAll({ status })}
        />
      </Group>
      {ruleSet === 'd6' && (
        <WoundBoxes
          wounds={condition.wounds}
          onChange={(wounds) => set({ condition: { ...condition, wounds } })}
        />
      )}
      <Group gap={6} align="flex-end">
        {ruleSet === 'kyros' && (
          <>
            <IntegerInput
              size="xs"
              w={84}
              label={t('pv')}
              min={-maxPv}
              max={maxPv}
              value={maxPv - condition.pvLost}
              onChange={(pv) => set({ condition: { ...condition, pvLost: maxPv - pv } })}
            />
            <PvTrack vigour={sheet.attributes.vigour} pvLost={condition.pvLost} />
          </>
        )}
        <GroundFields {...fighter} onChange={setAll} />
        {condition.deathClock !== null && (
          <Button
            size="xs"
            variant="light"
            onClick={() => play({ type: 'medical-care', targetId: fighter.id })}
          >
            {t('medicalCare')}
          </Button>
        )}
      </Group>
      {states.length > 0 && (
        <Group gap={4}>
          {states.map(({ label, lift }, index) => (
            <Pill
              key={index}
              withRemoveButton={lift !== undefined}
              removeButtonProps={{
                'aria-label': t('lift', { state: label }),
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => lift && set(lift)}
            >
              {label}
            </Pill>
          ))}
        </Group>
      )}
      {sheet.leader !== null && (
        <Text size="xs">
          <b>{t('states.leader')}</b> {sheet.leader}
        </Text>
      )}
      {sheet.ascendances.map(({ name, text: effect }, index) => (
        <Text key={index} size="xs">
          <b>{name}</b> {text(effect)}
        </Text>
      ))}
      <details className={classes.fold} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>{t('more')}</summary>
        {unfolded && <FighterDetails fighter={fighter} set={set} setAll={setAll} />}
      </details>
    </Stack>
  )
}
