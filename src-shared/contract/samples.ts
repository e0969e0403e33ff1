import { z } from 'zod'
import { sampleIdSchema } from '../samples/covers'
import { languageSchema } from '../text-schemas'
import { procedure } from './procedure'

export const samplesContract = {
  /** Creates a new campaign from a sample, and opens it. */
  'samples.create': procedure('app', z.object({ sample: sampleIdSchema, language: languageSchema })).returns<{
    path: string
  }>(),
}
