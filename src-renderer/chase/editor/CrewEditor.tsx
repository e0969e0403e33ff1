import { Button, Group, Popover, Select, Stack, Text } from '@mantine/core'
import { offered } from '@shared/catalogue/entry'
import { NPC_TIERS, TIER_NAMES, type NpcTier } from '@shared/characters/tiers'
import { MAX_CREW, type PlannedMover, type Seat } from '@shared/chase/plan'
import type { PlanPreview } from '@shared/chase/view'
import { makeRating } from '@shared/dice/rating'
import { IconDice5, IconSteeringWheel, IconX } from '@tabler/icons-react'
import { useState } from 'react'
import { act } from '../../api/act'
import { useCatalogue } from '../../campaigns/use-campaign'
import { CharacterSelect } from '../../characters/CharacterSelect'
import { IconButton } from '../../components/IconButton'
import { Portrait } from '../../components/Portrait'
import { useText } from '../../language/language'
import { Choice } from '../../components/Choice'
import { useEditorWords } from './words'

function GenerateButton({ mover, onSeat }: { mover: PlannedMover; onSeat: (seat: Seat) => void }) {
  const t = useEditorWords()
  const text = useText()
  const archetypes = offered(useCatalogue().archetypes).map(({ id, name }) => ({
    value: id,
    label: text(name),
  }))
  const [archetype, setArchetype] = useState<string | null>(
    mover.side === 'pursuer' ? 'patrol-officer' : 'ganger',
  )
  const [tier, setTier] = useState<NpcTier>('secondary')
  const [opened, setOpened] = useState(false)
  const generate = () => {
    setOpened(false)
    act('chase.generateSeat', { tier, archetype }, onSeat)
  }
  return (
    <Popover opened={opened} onChange={setOpened} trapFocus returnFocus position="bottom-end" shadow="md">
      <Popover.Target>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconDice5 size={15} />}
          onClick={() => setOpened(!opened)}
        >
          {t('generate')}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="xs">
          <Select
            searchable
            label={t('archetype')}
            placeholder={t('anyArchetype')}
            comboboxProps={{ withinPortal: false }}
            data={archetypes.toSorted((a, b) => a.label.localeCompare(b.label))}
            value={archetype}
            onChange={setArchetype}
          />
          <Choice
            size="sm"
            label={t('tier')}
            options={NPC_TIERS}
            labelOf={(option) => text(TIER_NAMES[option])}
            value={tier}
            onChange={setTier}
          />
          <Button data-autofocus onClick={generate}>
            {t('addGenerated')}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  )
}

interface CrewEditorProps {
  mover: PlannedMover
  people: PlanPreview['lineUp'][number]['crew']
  onChange: (crew: Seat[]) => void
}

export function CrewEditor({ mover, people, onChange }: CrewEditorProps) {
  const t = useEditorWords()
  const { crew } = mover
  const drives = mover.ride.kind !== 'foot'
  const add = (seat: Seat) => onChange([...crew, seat].slice(0, MAX_CREW))
  return (
    <Stack gap={4}>
      {crew.map((seat, index) => {
        const person = people[index]
        const name = person === null ? t('gone') : (person?.label ?? '')
        return (
          <Group key={index} gap={8} wrap="nowrap" h={28}>
            {person && <Portrait portrait={person.portrait} size={26} />}
            <Text size="sm" fw={600} truncate>
              {name}
            </Text>
            <Text size="xs" c="dimmed" flex="1 0 auto">
              {person && t(drives ? 'piloting' : 'running', { code: makeRating(person.rating, 'd6') })}
            </Text>
            {drives && index === 0 && (
              <Text size="xs" fw={600} c="var(--accent)" flex="none">
                {t('driver')}
              </Text>
            )}
            {drives && index > 0 && (
              <IconButton
                icon={IconSteeringWheel}
                size={26}
                label={t('giveWheel', { name })}
                onClick={() => onChange([seat, ...crew.toSpliced(index, 1)])}
              />
            )}
            <IconButton
              icon={IconX}
              size={26}
              label={t('removeMover', { name })}
              onClick={() => onChange(crew.toSpliced(index, 1))}
            />
          </Group>
        )
      })}
      <Group gap="xs" wrap="nowrap">
        <CharacterSelect
          partyFirst
          key={crew.length}
          size="xs"
          flex={1}
          aria-label={t('fromLibrary')}
          placeholder={t('fromLibrary')}
          onChange={(characterId) => characterId && add({ kind: 'library', characterId })}
        />
        <GenerateButton mover={mover} onSeat={add} />
      </Group>
    </Stack>
  )
}
