import { Button, Group, Stack, Text } from '@mantine/core'
import type { Output } from '@shared/contract/contract'
import type { DiceAnswer } from '@shared/dice/roll'
import type { LastingDamage, VehicleRecord } from '@shared/garage/vehicle'
import { useState } from 'react'
import { call } from '../api/call'
import { useLive } from '../api/queries'
import { CharacterSelect } from '../characters/CharacterSelect'
import { Panel } from '../components/Panel'
import { RuleLink } from '../components/RuleLink'
import { DicePrompt } from '../dice/DicePrompt'
import { RollFaces } from '../dice/RollFaces'
import { formatChance } from '../language/formats'
import { useLanguage } from '../language/language'
import { DamageBadges, DamageEditor } from './DamageBadges'
import { useGarageWords, useHandlingLine } from './words'

export function Repairs({
  record,
  onChange,
}: {
  record: VehicleRecord
  onChange: (damage: LastingDamage[]) => void
}) {
  const t = useGarageWords()
  const language = useLanguage()
  const { id, vehicle, repairDifficulties } = record
  const handlingLine = useHandlingLine()(record.handling)
  const [chosen, setChosen] = useState<string | null>(null)
  const [index, setIndex] = useState<number | null>(null)
  const [last, setLast] = useState<Output<'garage.repair'>>()
  const mechanicId = chosen ?? vehicle.ownerId
  const difficulty = index === null ? null : repairDifficulties[index]
  const job = { id, index: index ?? 0, mechanicId: mechanicId ?? id }
  const underWay = typeof difficulty === 'number' && mechanicId !== null
  const odds = useLive('garage.repairOdds', job, underWay).data

  const attempt = async (dice: DiceAnswer) => {
    setLast(await call('garage.repair', { ...job, dice }))
    setIndex(null)
  }
  const repairButton = (line: number) => {
    const needed = repairDifficulties[line]
    if (typeof needed !== 'number')
      return (
        <Text size="xs" c="dimmed">
          {t('pastRepair')}
        </Text>
      )
    return (
      <Button size="compact-sm" variant="light" disabled={mechanicId === null} onClick={() => setIndex(line)}>
        {t('repair', { difficulty: needed })}
      </Button>
    )
  }

  return (
    <Panel title={t('damage')} actions={<RuleLink rule="vehicle-damage" />}>
      <Stack gap="xs">
        {vehicle.damage.length === 0 ? (
          <Group>
            <DamageBadges damage={[]} showsNone />
          </Group>
        ) : (
          <>
            <Text fw={600} c="var(--danger)">
              {handlingLine}
            </Text>
            <CharacterSelect partyFirst label={t('mechanic')} value={mechanicId} onChange={setChosen} />
          </>
        )}
        <DamageEditor damage={vehicle.damage} onChange={onChange} beside={repairButton} />
        {underWay && odds && (
          <DicePrompt
            key={index}
            who={odds.mechanic}
            purpose={t('repairTest', { difficulty, chance: formatChance(odds.chance, language) })}
            request={odds.request}
            onAnswer={attempt}
          />
        )}
        {last && !underWay && (
          <Text component="div" role="status">
            <b>{t(last.repaired ? 'repaired' : 'notRepaired')}</b>{' '}
            {last.test.roll && <RollFaces roll={last.test.roll} />}{' '}
            {t('against', { difficulty: last.difficulty })}
          </Text>
        )}
      </Stack>
    </Panel>
  )
}
