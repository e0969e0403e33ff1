import { Box, Button, type BoxProps } from '@mantine/core'

import { Fragment, type ReactNode } from 'react'
import { Panel } from '../components/Panel'
import classes from './SceneLog.module.css'
import { useSceneWords } from './words'

interface SceneLogProps<Entry> {
  log: { step: number; entries: Entry[] }[]
  /** Render a memoised component: this is called for every entry at every step. */
  renderEntry: (entry: Entry) => ReactNode
  /** Asks for more steps than the frame holds. */
  onEarlier: () => void
}

/** The latest step is on top, where the GM is looking. */
export function SceneLog<Entry>({ log, renderEntry, onEarlier, ...box }: SceneLogProps<Entry> & BoxProps) {
  const t = useSceneWords()
  return (
    <Panel title={t('log')} className={classes.log} {...box}>
      <Box role="log" aria-label={t('log')} tabIndex={0} className={classes.steps}>
        {log
          .filter(({ entries }) => entries.length > 0)
          .toReversed()
          .map(({ step, entries }) => (
            <div key={step} className={classes.step}>
              {entries.map((entry, index) => (
                <Fragment key={index}>{renderEntry(entry)}</Fragment>
              ))}
            </div>
          ))}
        {(log[0]?.step ?? 0) > 0 && (
          <Button variant="subtle" size="xs" fullWidth onClick={onEarlier}>
            {t('earlier')}
          </Button>
        )}
      </Box>
    </Panel>
  )
}
