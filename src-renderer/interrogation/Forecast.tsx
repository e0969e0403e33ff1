import { Divider, SimpleGrid, Stack, Text } from '@mantine/core'
import { describeFailure } from '@shared/failures/failure'
import type { PreparedBoard } from '@shared/interrogation/view'
import { useLoaded } from '../api/queries'
import { Chance } from '../components/Chance'
import { Panel } from '../components/Panel'
import { RuleLink } from '../components/RuleLink'
import { useLanguage } from '../language/language'
import { usePlanWords } from './plan-words'
import { useWording } from './wording'
import { useBoardWords } from './words'

const VERDICTS = [
  { from: 0.95, verdict: 'sure' },
  { from: 0.65, verdict: 'likely' },
  { from: 0.35, verdict: 'even' },
  { from: 0.05, verdict: 'unlikely' },
] as const

function Prospects({ view, forecast }: Extract<PreparedBoard['opening'], { ok: true }>) {
  const t = usePlanWords()
  const board = useBoardWords()
  const wording = useWording()
  const language = useLanguage()
  const expected = forecast.find(({ assumes }) => assumes === 'evidence-held') ?? forecast[0]
  const verdict = VERDICTS.find(({ from }) => (expected?.breaks ?? 0) >= from)?.verdict ?? 'hopeless'
  const hasExcuses = view.excuses.length > 0
  return (
    <Stack gap="xs">
      <div>
        <Text ff="heading" fw={600} fz={26} lh={1.1}>
          {t(`verdict.${verdict}`)}
        </Text>
        <Text size="sm" c="dimmed">
          {board('resistance')} {view.resistance} · {t('attempts')} {view.attempts}
        </Text>
      </div>
      {forecast.map((prospect) => (
        <div key={prospect.assumes} role="group" aria-label={t(`assumes.${prospect.assumes}`)}>
          <Divider mb={6} />
          <Text size="sm" fw={600}>
            {t(`assumes.${prospect.assumes}`)}
          </Text>
          <SimpleGrid cols={2} my={4}>
            <Chance label={t('breaks')} chance={prospect.breaks} large={prospect === expected} />
            <Chance label={t('holds')} chance={prospect.holds} large={prospect === expected} color="gray" />
          </SimpleGrid>
          <Text size="xs" c="dimmed">
            {t('rolls', { rolls: prospect.rolls.toLocaleString(language, { maximumFractionDigits: 1 }) })}
          </Text>
        </div>
      ))}
      <Divider />
      {hasExcuses && (
        <Text size="xs">
          <b>{board('excuses')}</b> · {wording.excuseTest(view.excuseOdds)}.{' '}
          {view.excuseOdds.chance === 0 ? t('backfires') : `${wording.excuseChance(view.excuseOdds)}.`}
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {t('exact', { name: view.breaks.by })} {hasExcuses && t('tactics')}
      </Text>
    </Stack>
  )
}

/** How a prepared interrogation is likely to go, or what it still needs. */
export function Forecast({ id }: { id: string }) {
  const t = usePlanWords()
  const language = useLanguage()
  const { opening } = useLoaded('interrogation.board', { id })
  return (
    <Panel title={t('forecast')} actions={<RuleLink rule="interrogation" />}>
      {opening.ok ? (
        <Prospects {...opening} />
      ) : (
        <Text c="dimmed">{describeFailure(opening.failure, language)}</Text>
      )}
    </Panel>
  )
}
