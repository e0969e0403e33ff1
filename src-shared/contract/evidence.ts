import { z } from 'zod'
import { evidenceSchema, type EvidenceRecord } from '../evidence/evidence'
import { idSchema } from '../text-schemas'
import { procedure } from './procedure'

const id = z.object({ id: idSchema })

export const evidenceContract = {
  'evidence.list': procedure('query', z.null()).returns<EvidenceRecord[]>(),
  'evidence.read': procedure('query', id).returns<EvidenceRecord>(),
  'evidence.create': procedure('edit', evidenceSchema).returns<{ id: string }>(),
  'evidence.update': procedure(
    'typing',
    evidenceSchema.omit({ found: true }).extend({ id: idSchema, revision: z.int() }),
  ).returns<{
    revision: number
  }>(),
  'evidence.setFound': procedure('edit', id.extend({ found: z.boolean() })).returns(),
}
