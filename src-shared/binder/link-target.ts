import type { RecordLink } from '../records/record'

/** What a link leads to today. */
export interface LinkTarget extends RecordLink {
  binned: boolean
}
