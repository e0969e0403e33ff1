import { d6Strike, diceThroughCover, toughnessOf } from '../d6/attack'
import { damageOf, resist, resistanceOf } from '../d6/damage'
import { LEAST_DEFENCE, throwDefence } from '../d6/defence'
import { contest, rollTotal } from '../d6/tests'
import { throwDice, totalOfThrow } from '../d6/throws'
import { blast } from '../fight/blast'
import type { Strike } from '../fight/strike'
import { note } from '../fight/table'
import { kyrosStrike } from '../kyros/attack'
import { damageVehicle } from './damage'
import { spendAmmunition } from './guns'
import { gapBetween } from './movers'
import type { Play } from './play'
import { cast, roll, tallyOf } from './rolls'
import { aimShot, isPlainAttack, OCCUPANT_COVER, shotThrows, strikeOf, type Shot } from './shot'
import { Skirmish } from './skirmish'

function rollAgainstDriver(play: Play, skirmish: Skirmish, shot: Shot): 'hit' | 'cover' | 'miss' {
  const { table } = skirmish
  const { attack: attacking, defence: defending, added } = shotThrows(play, shot)
  const shooter = skirmish.standIn(shot.rider)
  // With nobody at the wheel, nobody rolls: any fighter can then hold the plain dice.
  const defender = defending?.rider ? skirmish.standIn(defending.rider) : { ...shooter, label: '' }
  defender.cover = shot.victim ? OCCUPANT_COVER : 0
  const attack = cast(skirmish, attacking, 'attack')
  const { thrown, fromCover } = throwDefence(table, defender, {
    own: defending && tallyOf(skirmish, defending),
    parries: false,
    added: tallyOf(skirmish, { rider: null, tested: null, modifiers: added }),
  })
  const { passed } = contest(table, attack, thrown)
  const onlyCovered =
    attack.roll && totalOfThrow(attack) >= Math.max(LEAST_DEFENCE, totalOfThrow(thrown) - fromCover)
  const result = passed ? 'hit' : onlyCovered ? 'cover' : 'miss'
  note(
    table,
    result === 'hit' ? 'hits' : result === 'cover' ? 'hits-cover' : 'misses',
    shooter,
    shot.victim?.label ?? shot.target.label,
  )
  return result
}

function shootOccupant(play: Play, skirmish: Skirmish, shot: Shot, strike: Strike): void {
  const { table } = skirmish
  const { attacker, target } = strike
  const result = rollAgainstDriver(play, skirmish, shot)
  const bodywork = toughnessOf(table, strike)
  let dice = result === 'hit' ? 0 : null
  if (result === 'cover' && bodywork) {
    dice = diceThroughCover(
      rollTotal(table, attacker, 'damage', damageOf(table, strike)) -
        rollTotal(table, null, 'toughness', bodywork),
    )
    if (dice === null) note(table, 'cover-holds', target)
  }
  if (dice === null) return
  const dealt = throwDice(table, attacker, 'damage', damageOf(table, strike).add('cover', dice))
  resist(table, target, resistanceOf(table, target, attacker.scale), 0, dealt, strike.weapon.stuns)
}

function attackPerson(play: Play, skirmish: Skirmish, shot: Shot, strike: Strike): void {
  const { table } = skirmish
  const fate = play.game.ruleSet === 'd6' && shot.order.fate === true
  const rings = shot.target.vehicle ? null : shot.gun.weapon.blast
  if (!isPlainAttack(play, shot)) return shootOccupant(play, skirmish, shot, strike)
  if (!rings) return play.game.ruleSet === 'd6' ? d6Strike(table, strike, fate) : kyrosStrike(table, strike)
  for (const { vehicle, position, crew } of play.state.movers)
    if (!vehicle) for (const runner of crew) skirmish.standIn(runner, { position })
  // A blast among runners does not reach into a vehicle, not even the thrower's.
  if (shot.mover.vehicle) strike.attacker.position = -Infinity
  blast(table, strike, rings, fate)
}

export function shoot(play: Play, order: Shot['order']): void {
  const shot = aimShot(play, order)
  const { mover, rider, gun, target, victim } = shot
  const tyres = !victim && order.aim.at === 'tyres'
  const metres = gapBetween(mover, target)
  play.log?.push({
    type: 'shot',
    who: rider.label,
    weapon: gun.weapon.name,
    target: (victim ?? target).label,
    tyres,
    metres,
  })
  spendAmmunition(mover, rider, gun, shot.firing)
  const skirmish = new Skirmish(play)
  if (victim) {
    attackPerson(play, skirmish, shot, strikeOf(skirmish, shot, victim))
    return skirmish.close()
  }
  const { damage: dealing } = shotThrows(play, shot)
  const result = rollAgainstDriver(play, skirmish, shot)
  skirmish.close()
  if (result !== 'hit' || !target.vehicle) return
  const damage = roll(play, dealing, 'damage')
  play.log?.push({ type: 'damage', damage })
  damageVehicle(play, target, target.vehicle, { damage: damage.total, scale: shot.scale.resistance, tyres })
}
