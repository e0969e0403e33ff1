import type { Game } from '@shared/campaigns/game'
import type { Character } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { Spending } from '@shared/dice/free-test'
import type { D6Roll } from '@shared/dice/roll'
import { energyLeft } from '../d6/points'
import { totalOf, wildOneEffect } from '../dice/d6-roll'

const MOST_PP_A_ROLL = 2

/** What can still be spent on a roll. With no character, the GM keeps count. */
export function spendableOn(
  roll: D6Roll,
  character: Character | null,
  usedFate: boolean,
  cyberOneStands: boolean,
  game: Game,
): Spending['kind'][] {
  const hasPp = character === null || character.condition.pp > 0
  const hasEnergy = character === null || energyLeft(character, character.condition, game.houseRules) > 0
  const allowed: [Spending['kind'], boolean][] = [
    ['pp', hasPp && !usedFate && roll.ppDice.length < MOST_PP_A_ROLL],
    // A total that was called out does not tell which die its wild 1 removed.
    [
      'cancel-wild',
      hasEnergy && (roll.wildOne === 'complication' || (roll.wildOne === 'removed' && roll.wild.length > 0)),
    ],
    ['cancel-cyber', hasEnergy && cyberOneStands],
    ['reroll', hasEnergy && roll.wild.length > 0],
  ]
  return allowed.filter(([, possible]) => possible).map(([kind]) => kind)
}

/** Gives the throws of one more die, which may be one that is thrown again on a 6. */
type ThrowDie = (explodes: boolean) => number[]

/** The die worth rerolling: the lowest, unless it is a wild 1 that has been cancelled. */
function rerolled(roll: D6Roll, throwDie: ThrowDie, game: Game): D6Roll {
  const lowest = Math.min(...roll.faces)
  if (roll.faces.length > 0 && ((roll.wild[0] ?? 6) > lowest || roll.wildOne === 'cancelled'))
    return { ...roll, faces: roll.faces.with(roll.faces.indexOf(lowest), throwDie(false)[0] ?? lowest) }
  const throws = throwDie(true)
  return { ...roll, wild: throws, wildOne: throws[0] === 1 ? wildOneEffect(game.houseRules.wildOne) : null }
}

export function rollAfter(spending: Spending['kind'], roll: D6Roll, throwDie: ThrowDie, game: Game): D6Roll {
  const changed = ((): D6Roll => {
    switch (spending) {
      case 'pp':
        return { ...roll, ppDice: [...roll.ppDice, throwDie(true)] }
      case 'cancel-wild':
        return { ...roll, wildOne: 'cancelled' }
      case 'cancel-cyber':
        return roll
      case 'reroll':
        return rerolled(roll, throwDie, game)
    }
  })()
  // By difference, since a total that was called out has no faces to add up.
  return { ...changed, total: roll.total + totalOf(changed) - totalOf(roll) }
}

export function conditionAfter(spending: Spending['kind'], condition: Condition): Condition {
  if (spending === 'pp') return { ...condition, pp: condition.pp - 1 }
  const spent = { ...condition, energySpent: condition.energySpent + 1 }
  if (spending !== 'cancel-cyber') return spent
  const cyberBlame = { ...condition.cyberBlame, malfunction: condition.cyberBlame.malfunction.slice(0, -1) }
  return { ...spent, malfunction: Math.max(0, condition.malfunction - 1), cyberBlame }
}
