import { useState, type ReactNode } from 'react'
import classes from './tracker.module.css'

/** What is seldom needed. It is drawn only while it is unfolded. */
export function Fold({ summary, children }: { summary: string; children: ReactNode }) {
  const [unfolded, setUnfolded] = useState(false)
  return (
    <details className={classes.fold} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {unfolded && children}
    </details>
  )
}
