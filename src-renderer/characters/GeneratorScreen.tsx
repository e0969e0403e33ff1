import { Button, Group, Select, Text, TextInput } from '@mantine/core'
import { genderSchema, sphereSchema } from '@shared/characters/character'
import { MAX_SEED_LENGTH, MAX_SQUAD, type NpcField } from '@shared/characters/npc-request'
import { NPC_TIERS, TIER_NAMES } from '@shared/characters/tiers'
import { IconArrowBackUp, IconDice5, IconLock, IconLockOpen, IconRefresh } from '@tabler/icons-react'
import { useState } from 'react'
import { useCommands } from '../commands/commands'
import { Keys } from '../commands/Keys'
import { EmptyState } from '../components/EmptyState'
import { IconButton } from '../components/IconButton'
import { IntegerInput } from '../components/inputs'
import { Page } from '../components/Page'
import { useText } from '../language/language'
import { navigate, routeOf } from '../shell/routes'
import { ArchetypeSelect } from './ArchetypeSelect'
import { CaseFile } from './CaseFile'
import { NO_FILTER, useLibraryFilter } from './library-filter'
import { useLibraryWords } from './library-words'
import { defineMemory } from './memory'
import { useSheetWords } from './sheet-words'
import { SquadStrip } from './SquadStrip'
import { useDraws, type Wish } from './use-draws'

const useWish = defineMemory<Wish>({ tier: 'extra' })

export function GeneratorScreen() {
  const t = useLibraryWords()
  const word = useSheetWords()
  const text = useText()
  const [wish, updateWish] = useWish()
  const setWish = (next: Wish) => updateWish(() => next)
  const [, setFilter] = useLibraryFilter()
  const [count, setCount] = useState(1)
  const [countIsValid, setCountIsValid] = useState(true)
  const [seed, setSeed] = useState('')
  const { squad, member, ...draws } = useDraws()
  const generate = () => draws.generate(wish, count, seed)
  const reroll = () => draws.rerollRest(wish)
  const keep = () =>
    draws.keep(([id, second]) => {
      if (id && !second) return navigate(routeOf('character', id))
      setFilter(() => ({ ...NO_FILTER, order: 'newest' }))
      navigate('/characters')
    })
  const keepLabel = t('keep', { count: squad.length })
  useCommands([
    { id: 'characters.generate', label: t('roll'), keys: ['g'], disabled: !countIsValid, run: generate },
    { id: 'characters.reroll', label: t('rerollRest'), keys: ['r'], disabled: !member, run: reroll },
    { id: 'characters.keep', label: keepLabel, keys: ['a'], disabled: !member, run: keep },
  ])

  const controls = (field: NpcField) => {
    const name = word(field)
    const locked = member?.locked.includes(field) ?? false
    return (
      <Group gap={0} wrap="nowrap">
        <IconButton
          icon={IconRefresh}
          size={24}
          label={word('reroll', { name })}
          onClick={() => draws.rerollField(field)}
        />
        <IconButton
          icon={locked ? IconLock : IconLockOpen}
          size={24}
          label={word('lock', { name })}
          aria-pressed={locked}
          {...(locked && { variant: 'filled', color: 'amber' })}
          onClick={() => draws.toggleLock(field)}
        />
      </Group>
    )
  }
  const actions = (
    <>
      {member?.seed && (
        <Text size="xs" c="dimmed" ff="monospace">
          {t('seedOf', { seed: member.seed })}
        </Text>
      )}
      {draws.goBack && <IconButton icon={IconArrowBackUp} label={t('previous')} onClick={draws.goBack} />}
      {member && (
        <>
          <Button variant="default" rightSection={<Keys chord="r" />} onClick={reroll}>
            {t('rerollRest')}
          </Button>
          <Button rightSection={<Keys chord="a" />} onClick={keep}>
            {keepLabel}
          </Button>
        </>
      )}
    </>
  )
  return (
    <Page title={t('generator')} back="/characters" actions={actions}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          generate()
        }}
      >
        <Group gap="xs" align="start" mb="sm">
          <Select
            w={140}
            label={t('tier')}
            data={NPC_TIERS.map((value) => ({ value, label: text(TIER_NAMES[value]) }))}
            value={wish.tier}
            onChange={(tier) => tier && setWish({ ...wish, tier })}
          />
          <ArchetypeSelect
            flex={1}
            miw={170}
            label={t('archetype')}
            value={wish.archetype ?? null}
            onChange={(archetype) => setWish({ ...wish, archetype })}
          />
          <Select
            w={130}
            clearable
            label={word('gender')}
            placeholder={t('any')}
            data={genderSchema.options.map((value) => ({ value, label: word(value) }))}
            value={wish.gender ?? null}
            onChange={(gender) => setWish({ ...wish, gender })}
          />
          <Select
            w={160}
            clearable
            label={word('sphere')}
            placeholder={t('any')}
            data={sphereSchema.options.map((value) => ({ value, label: word(value) }))}
            value={wish.sphere ?? null}
            onChange={(sphere) => setWish({ ...wish, sphere })}
          />
          <IntegerInput
            w={120}
            eager
            label={t('count')}
            min={1}
            max={MAX_SQUAD}
            value={count}
            onChange={setCount}
            onValidity={setCountIsValid}
          />
          <TextInput
            w={120}
            label={t('seed')}
            placeholder={t('seedHint')}
            maxLength={MAX_SEED_LENGTH - 10}
            value={seed}
            onChange={(event) => setSeed(event.currentTarget.value)}
          />
          <Button
            type="submit"
            mt={24}
            variant={member ? 'light' : 'filled'}
            disabled={!countIsValid}
            rightSection={<Keys chord="g" />}
          >
            {t('roll')}
          </Button>
        </Group>
      </form>
      {squad.length > 1 && <SquadStrip squad={squad} chosen={member} onChoose={draws.choose} />}
      {member ? (
        <CaseFile id={null} character={member.character} change={draws.change} controls={controls} />
      ) : (
        <EmptyState icon={IconDice5} title={t('start')} hint={t('startHint')} />
      )}
    </Page>
  )
}
