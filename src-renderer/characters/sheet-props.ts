import type { Character } from '@shared/characters/character'
import type { NpcField } from '@shared/characters/npc-request'
import type { SheetReview } from '@shared/characters/review'
import type { ReactNode } from 'react'

/** What every part of a sheet works with, whether the character is in the library or fresh from the generator. */
export interface SheetProps {
  character: Character
  /** Null until the character is in the library. */
  id: string | null
  change: (changes: Partial<Character>) => void
  /** The generator's lock and reroll buttons for a field. */
  controls?: (field: NpcField) => ReactNode
}

export interface FiguresProps extends SheetProps {
  review: SheetReview | undefined
  editing: boolean
}
