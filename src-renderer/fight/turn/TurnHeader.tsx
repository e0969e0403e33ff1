import { Box, Group, Text } from '@mantine/core'
import type { FighterView } from '@shared/fight/view'
import { IconArrowBigRightFilled } from '@tabler/icons-react'
import { Portrait } from '../../components/Portrait'
import { Choice } from '../../components/Choice'
import { useTracker } from '../tracker'
import { useTurnWords } from '../words/turn'

/** Who plays, what is left of their turn, and whom they aim at. `spreads` is a group that has been given no target. */
export function TurnHeader({ actor, spreads }: { actor: FighterView; spreads: boolean }) {
  const t = useTurnWords()
  const { view, ruleSet, fighters, target, aimAt } = useTracker()
  const budget = (action: 'simple' | 'major', spent: boolean) =>
    spent ? t('spent', { action: t(action) }) : t(action)
  const notes = [
    view.turn && view.turn.kind !== 'usual' && t(view.turn.kind),
    ...(ruleSet === 'd6'
      ? [t('actionsUsed', { used: actor.used, declared: actor.declared })]
      : [budget('simple', actor.simpleUsed), budget('major', actor.used > 0)]),
  ]
  const targets = fighters
    .filter(({ id, status }) => id !== actor.id && status !== 'dead' && status !== 'fled')
    .map(({ id }) => id)
  const several = view.suggestions.length > 1
  return (
    <Group wrap="nowrap" gap="xs">
      <Portrait portrait={actor.sheet.portrait} size={52} />
      <Box flex={1} miw={0}>
        <Text component="h2" ff="heading" fw={600} fz={28} lh={1.1} truncate>
          {actor.label}
        </Text>
        <Text size="xs" c="dimmed">
          {notes.filter(Boolean).join(' · ')}
        </Text>
      </Box>
      {target && (
        <>
          <IconArrowBigRightFilled size={20} color="var(--accent)" style={{ flex: 'none' }} />
          <Choice
            size="sm"
            w={170}
            fw={600}
            aria-label={t('target')}
            value={spreads ? null : target.id}
            options={several ? [null, ...targets] : targets}
            labelOf={(id) => fighters.find((fighter) => fighter.id === id)?.label ?? t('spread')}
            onChange={aimAt}
          />
          <Portrait portrait={target.sheet.portrait} size={52} faded={target.status !== 'active'} />
        </>
      )}
    </Group>
  )
}
