import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import classes from './Row.module.css'

interface RowProps {
  /** An icon or a portrait. */
  mark: ReactNode
  name: string
  detail?: ReactNode
  dense?: boolean
  /** Where a click leads. */
  route?: string
  /** Its buttons. */
  children?: ReactNode
}

/** One line of a list of records. */
export function Row({ mark, name, detail, dense, route, children }: RowProps) {
  return (
    <div className={classes.row} data-dense={dense || undefined} role="group" aria-label={name}>
      {mark}
      <div className={classes.text}>
        {route === undefined ? (
          <Text fw={600} truncate>
            {name}
          </Text>
        ) : (
          <a className={classes.link} href={`#${route}`}>
            {name}
          </a>
        )}
        {detail && (
          <Text component="div" size="xs" c="dimmed" truncate>
            {detail}
          </Text>
        )}
      </div>
      <div className={classes.actions}>{children}</div>
    </div>
  )
}
