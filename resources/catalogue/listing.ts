import type { CatalogueList, ENTRY_SCHEMAS } from '@shared/catalogue/catalogue'
import { ratingOfCode } from '@shared/dice/die-code'
import type { z } from 'zod'

/** A list as it is written, before its schema fills in the defaults. */
export type Listing<List extends CatalogueList> = z.input<(typeof ENTRY_SCHEMAS)[List]>[]

/** Lets a table read like the book: `dice(4, 2)` is 4D+2, in pips. */
export const dice = (count: number, pips = 0): number => ratingOfCode({ dice: count, pips })
