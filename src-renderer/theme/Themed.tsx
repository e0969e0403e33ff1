import '@fontsource-variable/inter/wght.css'
import '@fontsource/barlow-condensed/600.css'
import '@fontsource/ibm-plex-mono/500.css'
import '@mantine/core/styles.css'
import './base.css'
import { MantineProvider } from '@mantine/core'
import { useColorScheme } from '@mantine/hooks'
import type { Display } from '@shared/campaigns/campaign'
import type { ReactNode } from 'react'
import { cssVariables, theme } from './theme'

export function Themed({ scheme, children }: { scheme: Display['theme']; children: ReactNode }) {
  const system = useColorScheme('dark', { getInitialValueInEffect: false })
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      forceColorScheme={scheme === 'auto' ? system : scheme}
    >
      {children}
    </MantineProvider>
  )
}
