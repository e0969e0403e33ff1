import { Box } from '@mantine/core'
import classes from './health.module.css'
import { useWords } from './words'

const THIRDS = [0, 1, 2]
const FILLS = ['var(--danger)', 'var(--accent)', 'var(--success)']

/** The KYROS PV, drawn in thirds of one Constitution each. */
export function PvTrack({ vigour, pvLost }: { vigour: number; pvLost: number }) {
  const t = useWords()
  const max = vigour * THIRDS.length
  const left = max - pvLost
  const shareOf = (third: number) => Math.min(1, Math.max(0, left / Math.max(1, vigour) - third))
  const fill = FILLS[THIRDS.findLast((third) => shareOf(third) > 0) ?? 0]
  return (
    <Box miw={90} style={{ '--fill': fill }}>
      <span className={classes.label}>{t('pv', { left, max })}</span>
      <div className={classes.track}>
        {THIRDS.map((third) => (
          <Box key={third} className={classes.third} style={{ '--left': `${shareOf(third) * 100}%` }} />
        ))}
      </div>
    </Box>
  )
}
