import type { NewNote } from '@shared/binder/note'
import { act } from '../api/act'
import { navigate, routeOf } from '../shell/routes'

export function createNote(note: NewNote): void {
  act('notes.create', note, ({ id }) => navigate(routeOf('note', id)))
}
