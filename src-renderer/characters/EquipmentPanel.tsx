import { MultiSelect, Select, Stack, TagsInput, Text } from '@mantine/core'
import type { Weapon } from '@shared/catalogue/catalogue'
import { findEntry, type Entry } from '@shared/catalogue/entry'
import { makeRating } from '@shared/dice/rating'
import { useCampaign, useCatalogue } from '../campaigns/use-campaign'
import { IntegerInput } from '../components/inputs'
import { Panel } from '../components/Panel'
import { useText } from '../language/language'
import { foldedFilter } from './folded-filter'
import type { FiguresProps } from './sheet-props'
import { useSheetWords } from './sheet-words'
import classes from './sheet.module.css'

export function EquipmentPanel({ character, change, controls, editing, review }: FiguresProps) {
  const t = useSheetWords()
  const text = useText()
  const { ruleSet } = useCampaign()
  const catalogue = useCatalogue()
  const { armour, gear } = character
  const options = (list: Record<string, Entry>, held: (string | null)[]) =>
    Object.values(list)
      .filter(({ id, retired }) => !retired || held.includes(id))
      .map(({ id, name }) => ({ value: id, label: text(name) }))
  const names = (list: Record<string, Entry>, ids: string[]) =>
    ids.map((id) => text(findEntry(list, id)?.name ?? id))
  const figure = (id: string, pips: number, sign = '') =>
    ruleSet === 'd6'
      ? `${sign}${makeRating(pips, 'd6').replace(/^0D\+/, '')}`
      : `+${review?.kyrosModifiers[id] ?? 0}`
  const describe = (weapon: Weapon) =>
    weapon.kind === 'close'
      ? `${text(weapon.name)} ${figure(weapon.id, weapon.damage, '+')}`
      : `${text(weapon.name)} ${figure(weapon.id, weapon.damage)} (${weapon.ranges.join('/')} m)`
  const worn = findEntry(catalogue.armour, armour)
  const lines = [
    ['weapons', character.weapons.flatMap((id) => findEntry(catalogue.weapons, id) ?? []).map(describe)],
    ['armour', worn ? [`${text(worn.name)} ${figure(worn.id, worn.protection, '+')}`] : []],
    ['implants', names(catalogue.implants, character.implants)],
    ['powers', names(catalogue.powers, character.powers)],
    ['gear', gear.map(text)],
    ['move', [String(character.move)]],
  ] as const
  const several = (list: 'weapons' | 'implants' | 'powers') => (
    <MultiSelect
      size="xs"
      label={t(list)}
      searchable
      selectFirstOptionOnChange
      maxValues={100}
      filter={foldedFilter}
      data={options(catalogue[list], character[list])}
      value={character[list]}
      onChange={(ids) => change({ [list]: ids })}
    />
  )
  return (
    <Panel title={t('equipment')} actions={controls?.('equipment')}>
      {editing ? (
        <Stack gap={4}>
          {several('weapons')}
          <Select
            size="xs"
            label={t('armour')}
            clearable
            searchable
            selectFirstOptionOnChange
            filter={foldedFilter}
            data={options(catalogue.armour, [armour])}
            value={armour}
            onChange={(id) => change({ armour: id })}
          />
          {several('implants')}
          {several('powers')}
          <TagsInput
            size="xs"
            label={t('gear')}
            maxTags={200}
            splitChars={[]}
            value={gear.map(text)}
            onChange={(typed) =>
              change({ gear: typed.map((item) => gear.find((kept) => text(kept) === item) ?? item) })
            }
          />
          <IntegerInput
            size="xs"
            label={t('move')}
            min={0}
            max={999}
            value={character.move}
            onChange={(move) => change({ move })}
          />
        </Stack>
      ) : (
        lines
          .filter(([, items]) => items.length > 0)
          .map(([field, items]) => (
            <div key={field} className={classes.line}>
              <span className={classes.label}>{t(field)}</span>
              <Text size="sm" py={3}>
                {items.join(' · ')}
              </Text>
            </div>
          ))
      )}
    </Panel>
  )
}
