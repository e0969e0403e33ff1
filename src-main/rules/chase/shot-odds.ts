import type { GambleOdds } from '@shared/chase/view'
import { d6Odds } from '../d6/attack-odds'
import { LEAST_DEFENCE } from '../d6/defence'
import { certain, chanceOfAtLeast, mapped, minus, plus, repeated, uniform } from '../dice/distribution'
import { sumOf } from '../dice/modifiers'
import { Random } from '../dice/random'
import { kyrosOdds } from '../kyros/attack'
import type { Chase } from './play'
import { totalsOf } from './rolls'
import { isPlainAttack, shotThrows, strikeOf, type Shot } from './shot'
import { Skirmish } from './skirmish'

/** The exact chance to hit, before anyone spends PP or energy. */
export function shotChance(
  chase: Chase,
  shot: Shot,
): Pick<GambleOdds, 'chance' | 'system' | 'attack' | 'defence' | 'damage'> {
  const { ruleSet } = chase.game
  if (shot.victim && isPlainAttack(chase, shot)) {
    // No die is rolled, and the skirmish is never closed, so the riders are left as they are.
    const skirmish = new Skirmish({ ...chase, dice: Random.fromSeed(0), log: [], ask: null })
    const strike = strikeOf(skirmish, shot, shot.victim)
    const { hit, attack, defence, damage } =
      ruleSet === 'd6'
        ? d6Odds(skirmish.table, strike, shot.order.fate === true)
        : kyrosOdds(skirmish.table, strike)
    return { chance: hit, system: ruleSet, attack, defence, damage }
  }
  const { attack, defence, added, damage } = shotThrows(chase, shot)
  const { dice, pips } = sumOf(added)
  const rolled = plus(defence ? totalsOf(chase, defence) : certain(0), repeated(uniform(6), dice))
  const toBeat = mapped(rolled, (total) => Math.max(LEAST_DEFENCE, total + pips))
  return {
    chance: chanceOfAtLeast(minus(totalsOf(chase, attack), toBeat), 0),
    system: 'd6',
    attack: attack.modifiers,
    defence: [...(defence?.modifiers ?? []), ...added],
    damage: damage.modifiers,
  }
}
