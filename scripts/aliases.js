import { join } from 'node:path'
import { ROOT } from './programs.js'

/** As in tsconfig.json. */
export const alias = {
  '@shared': join(ROOT, 'src-shared'),
  '@main': join(ROOT, 'src-main'),
  '@renderer': join(ROOT, 'src-renderer'),
  '@resources': join(ROOT, 'resources'),
}
