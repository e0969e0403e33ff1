import { z } from 'zod'
import { purchaseSchema, type Advancement } from '../advancement/purchase'
import { idSchema } from '../text-schemas'
import { procedure } from './procedure'

export const advancementContract = {
  'advancement.get': procedure('query', z.object({ id: idSchema })).returns<Advancement>(),
  /** Takes back the latest purchase. */
  'advancement.refund': procedure('edit', z.object({ id: idSchema })).returns(),
  'advancement.buy': procedure('edit', z.object({ id: idSchema, purchase: purchaseSchema })).returns(),
}
