import { Button, Checkbox, Group, Stack, TextInput } from '@mantine/core'
import type { Relation } from '@shared/binder/relation'
import type { RecordKind } from '@shared/records/record'
import { MAX_NAME_LENGTH } from '@shared/text'
import { IconArrowsUpDown, IconTrash } from '@tabler/icons-react'
import { useState, type SyntheticEvent } from 'react'
import { act } from '../../api/act'
import { IconButton } from '../../components/IconButton'
import { RecordPicker } from '../../search/RecordPicker'
import { useRelationWords } from './words'

export const RELATED_KINDS: RecordKind[] = ['character', 'note']

export function RelationForm({ relation, onDone }: { relation: Partial<Relation>; onDone: () => void }) {
  const t = useRelationWords()
  const [draft, setDraft] = useState(relation)
  const [tried, setTried] = useState(false)
  const { id, from, to, label = '', mutual = false } = draft
  const change = (changes: Partial<Relation>) => setDraft({ ...draft, ...changes })

  const submit = (event: SyntheticEvent) => {
    event.preventDefault()
    setTried(true)
    if (!from || !to || !label.trim()) return
    const fields = { fromId: from.id, toId: to.id, label, mutual }
    if (id) act('relations.save', { id, ...fields }, onDone)
    else act('relations.create', fields, onDone)
  }
  const picker = (end: 'from' | 'to', other = end === 'from' ? to : from) => (
    <RecordPicker
      size="xs"
      autoFocus={end === 'from' && !relation.from}
      label={t(end)}
      kinds={RELATED_KINDS}
      exclude={other ? [other.id] : []}
      value={draft[end]?.name}
      error={tried && !draft[end] && t('needEnd')}
      onPick={(record) => change({ [end]: record })}
    />
  )

  return (
    <form
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
      aria-label={t(id ? 'edit' : 'add')}
    >
      <Stack gap={4} p={8} my={4} bg="var(--raised)" bdrs="sm">
        {picker('from')}
        <TextInput
          size="xs"
          autoFocus={Boolean(relation.from)}
          label={t('label')}
          placeholder={t('labelHint')}
          maxLength={MAX_NAME_LENGTH}
          value={label}
          error={tried && !label.trim() && t('needLabel')}
          onChange={(event) => change({ label: event.currentTarget.value })}
        />
        {picker('to')}
        <Group gap={2} wrap="nowrap">
          <Checkbox
            flex={1}
            size="xs"
            label={t('mutual')}
            checked={mutual}
            onChange={(event) => change({ mutual: event.currentTarget.checked })}
          />
          <IconButton
            size={28}
            icon={IconArrowsUpDown}
            label={t('swap')}
            onClick={() => change({ from: to, to: from })}
          />
          {id && (
            <IconButton
              size={28}
              icon={IconTrash}
              label={t('remove')}
              onClick={() => act('relations.delete', { id }, onDone)}
            />
          )}
        </Group>
        <Group gap={6} justify="end">
          <Button size="compact-sm" variant="default" onClick={onDone}>
            {t('cancel')}
          </Button>
          <Button size="compact-sm" type="submit">
            {t('save')}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}
