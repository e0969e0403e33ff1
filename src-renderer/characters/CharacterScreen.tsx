import { Button, Switch, TagsInput } from '@mantine/core'
import { TIER_NAMES, tierAbove } from '@shared/characters/tiers'
import { MAX_NAME_LENGTH } from '@shared/text'
import { IconCopy } from '@tabler/icons-react'
import { act } from '../api/act'
import { call } from '../api/call'
import { useLive, useLoaded } from '../api/queries'
import { useAutosave } from '../api/use-autosave'
import Backlinks from '../binder/Backlinks'
import Relations from '../binder/Relations'
import Advancement from '../builder/Advancement'
import { Boundary } from '../components/Boundary'
import { IconButton } from '../components/IconButton'
import { Page } from '../components/Page'
import CopyToCampaignButton from '../content/CopyToCampaignButton'
import ExportCharacterButton from '../exchange/ExportCharacterButton'
import { useText } from '../language/language'
import { PrintButton } from '../print/PrintButton'
import { DeleteButton } from '../records/DeleteButton'
import { navigate, routeOf } from '../shell/routes'
import { CaseFile } from './CaseFile'
import { useLibraryWords } from './library-words'

export function CharacterScreen({ id }: { id: string }) {
  const t = useLibraryWords()
  const text = useText()
  const [record, change] = useAutosave(useLoaded('characters.get', { id }), (draft) =>
    call('characters.update', draft),
  )
  const { data: tags } = useLive('characters.tags', null)
  const { character } = record
  const above = tierAbove(character.tier)
  const duplicate = () =>
    act(
      'characters.duplicate',
      { id, name: t('copyOf', { name: character.name }).slice(0, MAX_NAME_LENGTH) },
      (copy) => navigate(routeOf('character', copy.id)),
    )
  const actions = (
    <>
      <Switch
        label={t('inParty')}
        checked={record.inParty}
        onChange={(event) => change({ inParty: event.currentTarget.checked })}
      />
      {above && (
        <Button variant="default" onClick={() => act('characters.promote', { id })}>
          {t('promote', { tier: text(TIER_NAMES[above]) })}
        </Button>
      )}
      <IconButton icon={IconCopy} label={t('duplicate')} onClick={duplicate} />
      <PrintButton what="characters" ids={[id]} />
      <ExportCharacterButton id={id} />
      <CopyToCampaignButton id={id} />
      <DeleteButton id={id} name={character.name} onDeleted={() => navigate('/characters')} />
    </>
  )
  return (
    <Page title={text(TIER_NAMES[character.tier])} back="previous" actions={actions}>
      <CaseFile
        id={id}
        character={character}
        change={(changes) => change((draft) => ({ ...draft, character: { ...draft.character, ...changes } }))}
      >
        <TagsInput
          aria-label={t('tags')}
          placeholder={t('tags')}
          data={tags}
          maxTags={100}
          maxLength={100}
          value={record.tags}
          onChange={(typed) => change({ tags: typed })}
        />
        {character.tier === 'player' && (
          <Boundary>
            <Advancement id={id} />
          </Boundary>
        )}
        <Boundary>
          <Relations id={id} />
        </Boundary>
        <Boundary>
          <Backlinks id={id} />
        </Boundary>
      </CaseFile>
    </Page>
  )
}
