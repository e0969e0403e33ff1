import { Group, MultiSelect, SimpleGrid, Stack, Textarea } from '@mantine/core'
import { findEntry, offered } from '@shared/catalogue/entry'
import { MAX_MOUNTED_WEAPONS, specsSchema, type Specs, type Vehicle } from '@shared/garage/vehicle'
import { call } from '../api/call'
import { useLoaded } from '../api/queries'
import { useAutosave } from '../api/use-autosave'
import Backlinks from '../binder/Backlinks'
import { useCatalogue } from '../campaigns/use-campaign'
import { CharacterSelect } from '../characters/CharacterSelect'
import { Choice } from '../components/Choice'
import { ShapeIcon } from '../chase/road/Silhouette'
import { Boundary } from '../components/Boundary'
import { IntegerInput, RatingInput, TitleInput } from '../components/inputs'
import { Page } from '../components/Page'
import { Panel } from '../components/Panel'
import { useText } from '../language/language'
import { PrintButton } from '../print/PrintButton'
import { DeleteButton } from '../records/DeleteButton'
import { navigate } from '../shell/routes'
import { Repairs } from './Repairs'
import { SpeedTable } from './SpeedTable'
import { signedCode, useGarageWords } from './words'

const { shape, scale, move, manoeuvrability, seats } = specsSchema.shape
const boundsOf = ({ minValue, maxValue }: typeof scale) => ({ min: minValue ?? 0, max: maxValue ?? 0 })
const { min: WORST, max: BEST } = boundsOf(manoeuvrability)
const MANOEUVRABILITIES = Array.from({ length: BEST - WORST + 1 }, (_, step) => BEST - step)

function SpecsFields({ specs, onChange }: { specs: Specs; onChange: (fields: Partial<Specs>) => void }) {
  const t = useGarageWords()
  return (
    <SimpleGrid cols={3} spacing="xs" flex={1}>
      <IntegerInput
        label={t('move')}
        {...boundsOf(move)}
        value={specs.move}
        onChange={(value) => onChange({ move: value })}
      />
      <Choice
        size="sm"
        label={t('manoeuvrability')}
        options={MANOEUVRABILITIES}
        labelOf={signedCode}
        value={specs.manoeuvrability}
        onChange={(value) => onChange({ manoeuvrability: value })}
      />
      <RatingInput
        label={t('toughness')}
        ruleSet="d6"
        value={specs.toughness}
        onChange={(toughness) => onChange({ toughness })}
      />
      <IntegerInput
        label={t('seats')}
        {...boundsOf(seats)}
        value={specs.seats}
        onChange={(value) => onChange({ seats: value })}
      />
      <IntegerInput
        label={t('scale')}
        {...boundsOf(scale)}
        value={specs.scale}
        onChange={(value) => onChange({ scale: value })}
      />
      <Choice
        size="sm"
        label={t('shape')}
        options={shape.options}
        labelOf={(option) => t(`shapes.${option}`)}
        value={specs.shape}
        onChange={(value) => onChange({ shape: value })}
      />
    </SimpleGrid>
  )
}

export function VehicleSheet({ id }: { id: string }) {
  const t = useGarageWords()
  const text = useText()
  const { weapons } = useCatalogue()
  const record = useLoaded('garage.read', { id })
  const [{ vehicle }, changeRecord] = useAutosave(record, (draft) =>
    call('garage.update', { id, revision: draft.revision, vehicle: draft.vehicle }),
  )
  const change = (fields: Partial<Vehicle>) =>
    changeRecord((old) => ({ ...old, vehicle: { ...old.vehicle, ...fields } }))
  const gunIds = new Set([
    ...vehicle.weapons,
    ...offered(weapons).flatMap((weapon) => (weapon.kind === 'ranged' ? weapon.id : [])),
  ])
  const guns = [...gunIds].map((value) => ({ value, label: text(findEntry(weapons, value)?.name ?? value) }))
  const actions = (
    <>
      <PrintButton what="vehicle" ids={[id]} />
      <DeleteButton id={id} name={vehicle.name} onDeleted={() => navigate('/garage')} />
    </>
  )
  return (
    <Page
      back="/garage"
      title={<TitleInput value={vehicle.name} onChange={(name) => change({ name })} />}
      actions={actions}
    >
      <Group align="flex-start" gap="sm" wrap="nowrap">
        <Stack gap="sm" flex={1} miw={0}>
          <Panel title={t('specs')}>
            <Group gap="lg" wrap="nowrap">
              <ShapeIcon shape={vehicle.specs.shape} width={130} />
              <SpecsFields
                specs={vehicle.specs}
                onChange={(fields) => change({ specs: { ...vehicle.specs, ...fields } })}
              />
            </Group>
          </Panel>
          <Panel>
            <Stack gap="xs">
              <CharacterSelect
                partyFirst
                label={t('owner')}
                placeholder={t('noOwner')}
                allowDeselect
                value={vehicle.ownerId}
                onChange={(ownerId) => change({ ownerId })}
              />
              <MultiSelect
                searchable
                label={t('weapons')}
                maxValues={MAX_MOUNTED_WEAPONS}
                data={guns}
                value={vehicle.weapons}
                onChange={(ids) => change({ weapons: ids })}
              />
              <Textarea
                label={t('notes')}
                autosize
                minRows={4}
                value={vehicle.notes}
                onChange={(event) => change({ notes: event.currentTarget.value })}
              />
            </Stack>
          </Panel>
          <Boundary>
            <Backlinks id={id} />
          </Boundary>
        </Stack>
        <Stack gap="sm" w={460} flex="none">
          <Repairs record={record} onChange={(damage) => change({ damage })} />
          <Panel title={t('speeds')} fz="sm">
            <SpeedTable speeds={record.speeds} />
          </Panel>
        </Stack>
      </Group>
    </Page>
  )
}
