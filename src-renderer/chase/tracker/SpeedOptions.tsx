import { Stack, UnstyledButton } from '@mantine/core'
import { SPEED_NAMES } from '@shared/chase/speeds'
import type { DrivingOption, Turn } from '@shared/chase/view'
import { useCommands } from '../../commands/commands'
import { Keys } from '../../commands/Keys'
import { formatChance } from '../../language/formats'
import { useLanguage, useText } from '../../language/language'
import { useMetres } from '../words'
import classes from './tracker.module.css'
import { useTrackerWords } from './words'

const COLUMNS = ['metres', 'gap', 'difficulty', 'passed', 'spun', 'crashed'] as const
const LAST_DIGIT = 9
const RISKY = 0.1

interface SpeedOptionsProps {
  turn: Turn
  onPlay: (option: DrivingOption) => void
  /** The option under the pointer or the focus, for the road to show. */
  onConsider: (option: DrivingOption | null) => void
}

export function SpeedOptions({ turn: { options, advised }, onPlay, onConsider }: SpeedOptionsProps) {
  const t = useTrackerWords()
  const text = useText()
  const metres = useMetres()
  const language = useLanguage()
  const percent = (chance: number) => formatChance(chance, language)
  const nameOf = (option: DrivingOption) =>
    t('driveAt', { speed: text(SPEED_NAMES[option.speed]), metres: metres(option.metres) })
  useCommands(
    options
      .slice(0, LAST_DIGIT)
      .map((option, index) => ({
        id: `speed-${index}`,
        label: nameOf(option),
        keys: [String(index + 1)],
        run: () => onPlay(option),
      })),
  )
  return (
    <Stack gap={3}>
      <div className={classes.columns} aria-hidden>
        <span />
        <span />
        {COLUMNS.map((column) => (
          <span key={column}>{t(`columns.${column}`)}</span>
        ))}
      </div>
      {options.map((option, index) => {
        const { speed, difficulty, hazard, odds, gap, contact } = option
        const cells = {
          metres: metres(option.metres),
          gap: contact ? t('contact') : gap === null ? '–' : metres(gap),
          difficulty: difficulty === 0 ? t('noRoll') : String(difficulty),
          passed: percent(odds.passed),
          spun: percent(odds.spun),
          crashed: percent(odds.crashed),
        }
        const figures = COLUMNS.slice(1).map((column) => `${t(`columns.${column}`)} ${cells[column]}`)
        const consider = () => onConsider(option)
        return (
          <UnstyledButton
            key={`${speed} ${option.metres}`}
            className={classes.option}
            data-advised={index === advised || undefined}
            title={index === advised ? t('advised') : undefined}
            aria-label={[nameOf(option), ...figures].join(', ')}
            onClick={() => onPlay(option)}
            onMouseEnter={consider}
            onFocus={consider}
            onMouseLeave={() => onConsider(null)}
          >
            <span>{index < LAST_DIGIT && <Keys chord={String(index + 1)} />}</span>
            <span>
              {text(SPEED_NAMES[speed])}
              {index === advised && ' ★'}
              {hazard && <small>⚠ {text(hazard.name)}</small>}
            </span>
            <span>{cells.metres}</span>
            <span data-quiet={!contact || undefined}>{cells.gap}</span>
            <span data-quiet={difficulty === 0 || undefined}>{cells.difficulty}</span>
            <span>{cells.passed}</span>
            {(['spun', 'crashed'] as const).map((mishap) => (
              <span
                key={mishap}
                data-risky={odds[mishap] >= RISKY || undefined}
                data-quiet={odds[mishap] < RISKY || undefined}
              >
                {odds[mishap] === 0 ? '–' : cells[mishap]}
              </span>
            ))}
          </UnstyledButton>
        )
      })}
    </Stack>
  )
}
