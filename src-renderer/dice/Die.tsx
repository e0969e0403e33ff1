import classes from './Die.module.css'
import { useDiceWords } from './words'

export type DieKind = 'plain' | 'wild' | 'pp' | 'cyber' | 'success' | 'failure'

/** Each face's pips, as cells of a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** The wild die is round and the cyber die a diamond, so that neither is told by its colour alone. */
export function Die({
  face,
  kind = 'plain',
  removed = false,
  size = 20,
}: {
  face: number
  kind?: DieKind
  removed?: boolean
  size?: number | string
}) {
  const t = useDiceWords()
  const name = t(`die.${kind}`, { face })
  const label = removed ? t('removed', { die: name }) : name
  const pips = (PIPS[face - 1] ?? [])
    .map((cell) => `M${7 + (cell % 3) * 5} ${7 + Math.floor(cell / 3) * 5}h0`)
    .join('')
  return (
    <svg
      role="img"
      aria-label={label}
      className={classes.die}
      data-kind={kind}
      data-removed={removed || undefined}
      viewBox="0 0 24 24"
      style={{ width: size, height: size }}
    >
      <title>{label}</title>
      {kind === 'cyber' ? (
        <>
          <path d="M12 0l12 12-12 12L0 12z" fill="var(--face)" stroke="var(--edge)" />
          <text x="12" y="16.500" textAnchor="middle" fontSize="13" fontWeight="700" fill="var(--pip)">
            {face}
          </text>
        </>
      ) : (
        <>
          <rect
            x="1"
            y="1"
            width="22"
            height="22"
            rx={kind === 'wild' ? 10 : 4}
            fill="var(--face)"
            stroke="var(--edge)"
          />
          <path d={pips} stroke="var(--pip)" strokeWidth="4" strokeLinecap="round" />
        </>
      )}
      {removed && <path d="M1 23L23 1" stroke="var(--mantine-color-text)" strokeWidth="2.500" />}
    </svg>
  )
}
