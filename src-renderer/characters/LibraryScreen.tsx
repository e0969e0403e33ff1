import { Badge, Button, Checkbox, Group, Select, Text, TextInput } from '@mantine/core'
import { libraryFilterSchema, type LibraryFilter } from '@shared/characters/library'
import { TIER_NAMES, tierSchema } from '@shared/characters/tiers'
import { IconSearch, IconTrash, IconUsers } from '@tabler/icons-react'
import { useState } from 'react'
import { act } from '../api/act'
import { useLive, useLoaded } from '../api/queries'
import { useCommands } from '../commands/commands'
import { Keys } from '../commands/Keys'
import { EmptyState } from '../components/EmptyState'
import { IconButton } from '../components/IconButton'
import { LongList } from '../components/LongList'
import { Page } from '../components/Page'
import { Panel } from '../components/Panel'
import { Portrait } from '../components/Portrait'
import { Row } from '../components/Row'
import ImportCharactersButton from '../exchange/ImportCharactersButton'
import { useText } from '../language/language'
import { PrintButton } from '../print/PrintButton'
import { navigate, routeOf } from '../shell/routes'
import { ArchetypeSelect } from './ArchetypeSelect'
import { useLibraryWords } from './library-words'
import classes from './sheet.module.css'

export function LibraryScreen() {
  const t = useLibraryWords()
  const text = useText()
  const [filter, setFilter] = useState(() => libraryFilterSchema.parse({}))
  const [ticked, setTicked] = useState<string[]>([])
  const isEmpty = useLoaded('characters.list', { limit: 1 }).length === 0
  const { data: rows } = useLive('characters.list', filter)
  const { data: tags } = useLive('characters.tags', null)
  const narrow = (changes: Partial<LibraryFilter>) => setFilter({ ...filter, ...changes })
  const selected = ticked.filter((id) => rows?.some((row) => row.id === id))
  const generate = () => navigate('/characters/generate')
  useCommands([{ id: 'characters.generate', label: t('generate'), keys: ['g'], run: generate }])
  const actions = (
    <>
      <ImportCharactersButton />
      <Button variant="default" component="a" href="#/builder">
        {t('build')}
      </Button>
      <Button
        variant="default"
        onClick={() =>
          act('characters.addPlayer', { name: t('newPlayer') }, ({ id }) =>
            navigate(routeOf('character', id)),
          )
        }
      >
        {t('typeIn')}
      </Button>
      <Button rightSection={<Keys chord="g" />} onClick={generate}>
        {t('generate')}
      </Button>
    </>
  )
  if (isEmpty)
    return (
      <Page title={t('title')} actions={actions}>
        <EmptyState icon={IconUsers} title={t('empty')} hint={t('emptyHint')} />
      </Page>
    )
  return (
    <Page title={t('title')} actions={actions}>
      <Group gap="xs" mb="sm">
        <TextInput
          flex={1}
          miw={160}
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={200}
          leftSection={<IconSearch size={16} />}
          value={filter.search}
          onChange={(event) => narrow({ search: event.currentTarget.value })}
        />
        <Select
          w={170}
          clearable
          aria-label={t('tier')}
          placeholder={t('anyTier')}
          data={tierSchema.options.map((value) => ({ value, label: text(TIER_NAMES[value]) }))}
          value={filter.tier}
          onChange={(tier) => narrow({ tier })}
        />
        <ArchetypeSelect value={filter.archetype} onChange={(archetype) => narrow({ archetype })} />
        <Select
          w={150}
          clearable
          aria-label={t('tag')}
          placeholder={t('tag')}
          data={tags}
          value={filter.tag}
          onChange={(tag) => narrow({ tag })}
        />
        <Checkbox
          label={t('party')}
          checked={filter.inParty === true}
          onChange={(event) => narrow({ inParty: event.currentTarget.checked || null })}
        />
        {selected.length > 0 && (
          <Group gap={4}>
            <Text size="sm">{t('selected', { count: selected.length })}</Text>
            <PrintButton what="characters" ids={selected} />
            <IconButton
              icon={IconTrash}
              label={t('bin')}
              onClick={() => act('records.delete', { ids: selected })}
            />
          </Group>
        )}
      </Group>
      <Panel>
        {rows?.length === 0 && <Text c="dimmed">{t('noMatch')}</Text>}
        <div className={classes.cards}>
          <LongList items={rows ?? []} first={48}>
            {({ id, name, portrait, tier, profession, ...row }) => (
              <Row
                key={id}
                name={name}
                route={routeOf('character', id)}
                mark={<Portrait portrait={portrait} size={52} faded={row.dead} />}
                detail={[text(TIER_NAMES[tier]), text(profession), ...row.tags].filter(Boolean).join(' · ')}
              >
                {row.dead && <Badge color="red">{t('dead')}</Badge>}
                {row.inParty && <Badge color="blue">{t('party')}</Badge>}
                <Checkbox
                  size="xs"
                  aria-label={t('select', { name })}
                  checked={ticked.includes(id)}
                  onChange={(event) =>
                    setTicked(
                      event.currentTarget.checked ? [...ticked, id] : ticked.filter((other) => other !== id),
                    )
                  }
                />
              </Row>
            )}
          </LongList>
        </div>
      </Panel>
    </Page>
  )
}
