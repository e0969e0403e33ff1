import { Text, UnstyledButton } from '@mantine/core'
import { Fragment, type ReactNode } from 'react'
import classes from './search.module.css'
import type { Choice, useChoice } from './use-choice'
import { useSearchWords } from './words'

export interface ShownChoice extends Choice {
  line: ReactNode
  /** Shown above the first of the choices that share it. */
  heading?: string
}

interface ChoiceListProps {
  label: string
  choices: ShownChoice[]
  cursor: ReturnType<typeof useChoice>
  className?: string
}

/** The results under a field, which keeps the focus. */
export function ChoiceList({ label, choices, cursor, className }: ChoiceListProps) {
  const t = useSearchWords()
  return (
    <div
      id={cursor.listId}
      role="listbox"
      className={className}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
    >
      {choices.map((choice, index) => (
        <Fragment key={choice.key}>
          {choice.heading !== choices[index - 1]?.heading && (
            <div className={classes.heading} aria-hidden>
              {choice.heading}
            </div>
          )}
          <UnstyledButton
            className={classes.option}
            display="block"
            w="100%"
            px={12}
            py={6}
            fz="sm"
            bdrs="sm"
            {...cursor.optionProps(choice)}
          >
            {choice.line}
          </UnstyledButton>
        </Fragment>
      ))}
      {choices.length === 0 && (
        <Text role="option" aria-disabled size="sm" c="dimmed" p="xs">
          {t('nothing')}
        </Text>
      )}
    </div>
  )
}
