import { NativeSelect, Stack } from '@mantine/core'
import { useCampaign } from '../campaigns/use-campaign'
import { EntriesChoice, LinesField, useOptions } from '../content/controls'
import type { StepProps } from './step'
import { useStepWords } from './step-words'

export function GearStep({
  character: { weapons, armour, implants, powers, gear, attributes },
  onChange,
}: StepProps) {
  const t = useStepWords()
  const { ruleSet } = useCampaign()
  const armours = [{ value: '', label: t('noArmour') }, ...useOptions('armour', [armour ?? ''])]
  return (
    <Stack gap="sm" maw={620}>
      <EntriesChoice
        list="weapons"
        label={t('weapons')}
        value={weapons}
        onChange={(ids) => onChange({ weapons: ids })}
      />
      <NativeSelect
        label={t('armour')}
        data={armours}
        value={armour ?? ''}
        onChange={(event) => onChange({ armour: event.currentTarget.value || null })}
      />
      {ruleSet === 'd6' && (
        <EntriesChoice
          list="implants"
          label={t('implants')}
          value={implants}
          onChange={(ids) => onChange({ implants: ids })}
        />
      )}
      {(attributes.metapsychics > 0 || powers.length > 0) && (
        <EntriesChoice
          list="powers"
          label={t('powers')}
          value={powers}
          onChange={(ids) => onChange({ powers: ids })}
        />
      )}
      <LinesField label={t('gear')} value={gear} onChange={(lines) => onChange({ gear: lines })} />
    </Stack>
  )
}
