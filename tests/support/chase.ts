import { openChase } from '@main/rules/chase/opening'
import { perform } from '@main/rules/chase/commands'
import { Random } from '@main/rules/dice/random'
import { specsSchema } from '@shared/garage/vehicle'
import { characterOf, gameOf } from './game'
import { scriptedDice } from './scripted-dice'

/** Someone with Piloting and Marksmanship 4D, and 3D in everything else. */
export function entrantOf(name, fields = {}) {
  const character = characterOf({
    name,
    tier: 'alter-ego',
    skills: { piloting: 3, marksmanship: 3 },
    ...fields,
  })
  return { characterId: null, label: name, withParty: character.tier === 'player', character }
}

/** `model` is null for runners. */
export function starterOf(
  side,
  model,
  position,
  { speed = 'cruising', crew = [entrantOf(side)], opensFire = false, ...vehicle } = {},
) {
  const specs = model && specsSchema.parse(gameOf().catalogue.vehicles[model])
  return {
    side,
    label: side,
    position,
    speed,
    crew,
    opensFire,
    vehicle: specs && { garageId: null, specs, weapons: [], damage: [], ...vehicle },
  }
}

export function stretchOf(length, terrain = 0, difficulty = null) {
  return {
    name: '',
    length,
    terrain,
    hazard: difficulty && { name: 'Market', description: 'Stalls', difficulty },
  }
}

export function stateOf(
  starters,
  { stretches = [stretchOf(5000)], end = 'open', escapeDistance = 500, game = gameOf(), seed = 1 } = {},
) {
  const route = { setting: 'city', stretches, end }
  return openChase({ route, escapeDistance, notes: '' }, starters, Random.fromSeed(seed).state, game).state
}

/** A chase that plays each action with exactly the faces given: the plain dice first, then the wild one. */
export function chaseOf(starters, { game = gameOf(), ...course } = {}) {
  const state = stateOf(starters, { game, ...course })
  const [quarry, pursuer] = state.movers
  return {
    state,
    game,
    quarry,
    pursuer,
    play(action, ...faces) {
      const dice = scriptedDice(...faces)
      const log = []
      perform({ state, game, dice, log, ask: null }, action)
      if (dice.left.length > 0) throw new Error(`${dice.left.length} dice were not rolled`)
      return log
    },
    /** Goes straight to the round's actions. */
    allMoved() {
      for (const mover of state.movers) mover.moved = true
      return this
    },
  }
}

/** Faces for so many dice that add up to a sum, the wild one showing 2 to 5. */
export function facesOf(dice, sum) {
  const faces = [...new Array(dice - 1).fill(1), 2]
  let left = sum - dice - 1
  for (const index of faces.keys()) {
    const added = Math.min(left, (index === dice - 1 ? 5 : 6) - faces[index])
    faces[index] += added
    left -= added
  }
  if (left !== 0 || sum <= dice) throw new Error(`${dice} dice cannot make ${sum}`)
  return faces
}
