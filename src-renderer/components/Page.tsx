import { Group, Title } from '@mantine/core'
import { IconArrowLeft } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { goBack, navigate } from '../shell/routes'
import { IconButton } from './IconButton'
import classes from './Page.module.css'
import { useWords } from './words'

interface PageProps {
  /** A string, or a `TitleInput`. */
  title: ReactNode
  /** The route that the arrow leads to, or `previous` for the screen before. */
  back?: string
  actions?: ReactNode
  /** Whether the content takes the window's height and scrolls its own parts. */
  fills?: boolean
  children: ReactNode
}

export function Page({ title, back, actions, fills = false, children }: PageProps) {
  const t = useWords()
  return (
    <div className={classes.page}>
      <header className={classes.header}>
        {back !== undefined && (
          <IconButton
            icon={IconArrowLeft}
            label={t('back')}
            onClick={() => (back === 'previous' ? goBack() : navigate(back))}
          />
        )}
        <div className={classes.title}>
          {typeof title === 'string' ? (
            <Title lineClamp={1} lh={1.25}>
              {title}
            </Title>
          ) : (
            title
          )}
        </div>
        <Group gap="xs" wrap="nowrap">
          {actions}
        </Group>
      </header>
      <div className={classes.body} data-fills={fills || undefined} tabIndex={fills ? undefined : 0}>
        {children}
      </div>
    </div>
  )
}
