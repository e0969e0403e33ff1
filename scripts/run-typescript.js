// Bundles a TypeScript file as the app is bundled, then runs it, so that a benchmark measures the shipped code.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { alias } from './aliases.js'
import { ROOT } from './programs.js'
import { standAloneWorkers } from './stand-alone-workers.js'

const [entry] = process.argv.splice(2, 1)
const outDir = join(ROOT, 'out/bench')

await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  plugins: [standAloneWorkers()],
  ssr: { noExternal: true, external: ['better-sqlite3', '@playwright/test'] },
  build: {
    ssr: entry,
    ssrEmitAssets: true,
    outDir,
    rolldownOptions: { output: { entryFileNames: 'run.js', chunkFileNames: '[name]-[hash].js' } },
  },
})
await import(pathToFileURL(join(outDir, 'run.js')).href)
