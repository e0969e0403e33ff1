import '@mantine/core/styles.css'
import { Button, MantineProvider } from '@mantine/core'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'

const page = createElement(MantineProvider, null, createElement(Button, null, 'Ready'))
createRoot(document.getElementById('root')).render(page)
