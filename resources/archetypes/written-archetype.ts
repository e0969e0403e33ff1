import type { Listing } from '../catalogue/listing'

export type WrittenArchetype = Listing<'archetypes'>[number]
