import { relationsAround } from '@shared/binder/relation'
import { expect, it } from 'vitest'

it('puts someone’s own relations first, so that a graph cut short still draws them', () => {
  const relations = ['ab', 'bc', 'cd', 'zb', 'cz'].map((id) => ({
    id,
    from: { id: id[0] },
    to: { id: id[1] },
  }))
  expect(relationsAround(relations, 'z').map(({ id }) => id)).toEqual(['zb', 'cz', 'bc'])
})
