import type { Game } from '@shared/campaigns/game'
import type { Weapon } from '@shared/catalogue/catalogue'
import type { Sheet } from '@shared/characters/character'
import type { Modifier } from '@shared/dice/roll'
import type { Tested } from '@shared/fight/tested'
import { implantsFor } from '../d6/cyber'
import { d6OwnModifiers, RESISTANCE, resistanceModifiers, strengthDice } from '../d6/test-modifiers'
import { sumOf } from '../dice/modifiers'
import { armourModifier, kyrosTestModifiers } from '../kyros/test-modifiers'
import { moveOf, rollId, scaleOf, traitEffects } from './own-modifiers'

/** What a sheet brings to one kind of roll, whatever happens in the fight. */
export interface Ability {
  roll: string
  modifiers: readonly Modifier[]
  dice: number
  pips: number
  /** The part that a fate point doubles: everything but gear. */
  own: { dice: number; pips: number }
  implants: readonly string[]
}

const INITIATIVE: Tested = { kind: 'attribute', attribute: 'perception', roll: 'initiative' }

/** A sheet's numbers, worked out once and shared by every fight that it is played in. */
export class Profile {
  readonly move: number
  readonly scale: number
  readonly strength: number
  readonly neverSurprised: boolean
  readonly nightVision: boolean
  readonly initiative: Ability
  readonly dodge: Ability
  readonly resistance: Ability
  readonly kyrosArmour: Modifier | null
  /** The weapon that was last looked up for this sheet. */
  lastWeapon: Weapon | undefined = undefined
  private readonly skills = new Map<string, Ability>()

  constructor(
    private readonly sheet: Sheet,
    readonly game: Game,
  ) {
    const effects = traitEffects(sheet, game).map(({ effect }) => effect.kind)
    const armour = sheet.armour === null ? undefined : game.catalogue.armour[sheet.armour]
    this.move = moveOf(sheet, game)
    this.scale = scaleOf(sheet, game)
    this.strength = strengthDice(sheet)
    this.neverSurprised = effects.includes('never-surprised')
    this.nightVision = effects.includes('night-vision')
    this.initiative = this.test(INITIATIVE)
    this.dodge = this.skill('dodge')
    this.resistance = this.ability(RESISTANCE, resistanceModifiers(sheet, game))
    this.kyrosArmour = armour
      ? { source: 'armour', name: armour.name, dice: 0, pips: -armourModifier(armour) }
      : null
  }

  skill(skill: string): Ability {
    let ability = this.skills.get(skill)
    if (!ability) this.skills.set(skill, (ability = this.test({ kind: 'skill', skill })))
    return ability
  }

  test(tested: Tested): Ability {
    const modifiersOf = this.game.ruleSet === 'd6' ? d6OwnModifiers : kyrosTestModifiers
    return this.ability(tested, modifiersOf(this.sheet, tested, this.game))
  }

  private ability(tested: Tested, modifiers: Modifier[]): Ability {
    const { dice, pips } = sumOf(modifiers)
    const own = sumOf(modifiers.filter(({ source }) => source !== 'armour'))
    return {
      roll: rollId(tested),
      modifiers,
      dice,
      pips,
      own,
      implants: implantsFor(this.sheet, tested, this.game),
    }
  }
}

const known = new WeakMap<Sheet, Profile>()

export function profileOf(sheet: Sheet, game: Game): Profile {
  let profile = known.get(sheet)
  if (profile?.game !== game) known.set(sheet, (profile = new Profile(sheet, game)))
  return profile
}

/** The ability with the highest mean, the first of them on a tie. */
export function better(first: Ability, second: Ability): Ability {
  return 3.5 * second.dice + second.pips > 3.5 * first.dice + first.pips ? second : first
}
