import type { Weapon } from '@shared/catalogue/catalogue'
import { refuse } from '@shared/failures/failure'
import type { Tested } from '@shared/fight/tested'
import { distance, findFighter, isActive, type Fighter } from '../fight/fight'
import { closeIn } from '../fight/movement'
import { better, type Ability } from '../fight/profile'
import { loosenTies } from '../fight/status'
import type { Strike } from '../fight/strike'
import { note, type Table } from '../fight/table'
import { actionTally, testTally, type Tally } from '../fight/tally'
import { spendMajor } from '../fight/turn-budget'
import { BARE_HANDS, findWeapon, loseWeapon, takeWeapon, weaponInHand, withoutOne } from '../fight/weapons'
import { damageOf } from './damage'
import { parryAbility } from './defence'
import { ONE_HAND_PENALTY, PICK_UP_PENALTY, PRONE_PENALTY, SEIZE_PENALTY, TRIP_BONUS } from './manoeuvres'
import { REACH } from './range'
import { d6Opposed, rollTotal } from './tests'

const VIGOUR: Tested = { kind: 'attribute', attribute: 'vigour' }
const AGILITY: Tested = { kind: 'attribute', attribute: 'agility' }

/** Nobody struggles against someone who is out of the fight. */
function struggle(table: Table, starter: Fighter, own: Tally, opponent: Fighter, theirs: Ability): boolean {
  const won =
    !isActive(opponent) ||
    d6Opposed(table, 'struggle', starter, own, opponent, testTally(table, opponent, theirs)).passed
  if (!won) note(table, 'resists', opponent, starter.label)
  return won
}

/** A hand that holds a weapon, or whose arm was hit, is not free. */
function withHands(table: Table, tally: Tally, fighter: Fighter): Tally {
  const oneHand =
    weaponInHand(table.game, fighter) !== BARE_HANDS || fighter.condition.disabledLimbs.includes('arm')
  return oneHand ? tally.add('one-hand', 0, ONE_HAND_PENALTY) : tally
}

export function seizePenalty(table: Table, tally: Tally, attacker: Fighter, coveted: Weapon): void {
  withHands(table, tally.add('seize', 0, SEIZE_PENALTY[coveted.length]), attacker)
}

export function standUp(table: Table, fighter: Fighter): void {
  fighter.proneBy = null
  note(table, 'stands', fighter)
}

/** What follows a hit that deals no damage. */
export function landSpecialBlow(table: Table, { attacker, target, options: { manoeuvre } }: Strike): void {
  const theirs = weaponInHand(table.game, target)
  const overpowers = (own: Tally) => struggle(table, attacker, own, target, target.profile.test(VIGOUR))
  const vigour = actionTally(table, attacker, attacker.profile.test(VIGOUR))
  if (manoeuvre === 'grab') {
    target.heldBy = attacker.id
    table.fight.index.ties = true
    note(table, 'held', target, attacker.label)
  } else if (manoeuvre === 'at-weapon') {
    target.broken = [...target.broken, theirs.id]
    note(table, 'weapon-disabled', target, theirs.name)
  } else if (manoeuvre === 'disarm') {
    loseWeapon(target, theirs)
    target.dropped = [...target.dropped, theirs.id]
    note(table, 'drops', target, theirs.name)
  } else if (manoeuvre === 'trip' && overpowers(vigour.add('trip', 0, TRIP_BONUS))) {
    target.proneBy = attacker.id
    note(table, 'falls', target)
  } else if (manoeuvre === 'seize' && overpowers(withHands(table, vigour, attacker)))
    takeWeapon(table, attacker, target, theirs)
}

/** After a parry that stopped the blow: it must also beat the damage roll, and then Vigour decides. */
export function disarmOnParry(table: Table, strike: Strike, parry: number): void {
  const { attacker, target, weapon } = strike
  if (parry <= rollTotal(table, attacker, 'damage', damageOf(table, strike))) return
  const vigour = testTally(table, target, target.profile.test(VIGOUR))
  if (struggle(table, target, vigour, attacker, attacker.profile.test(VIGOUR)))
    takeWeapon(table, target, attacker, weapon)
}

export function tumble(table: Table, fighter: Fighter, foe: Fighter, goal: 'behind' | 'away'): void {
  closeIn(table, fighter, foe)
  spendMajor(table, fighter)
  const theirs = better(foe.profile.skill('acrobatics'), foe.profile.skill('dodge'))
  if (
    !struggle(table, fighter, actionTally(table, fighter, fighter.profile.skill('acrobatics')), foe, theirs)
  )
    return
  const facing = Math.sign(foe.position - fighter.position) || 1
  if (goal === 'behind') foe.blindTo = fighter.id
  fighter.position = goal === 'behind' ? foe.position + facing : foe.position - facing * (REACH + 1)
  fighter.cover = 0
  note(table, goal === 'behind' ? 'gets-behind' : 'breaks-away', fighter, foe.label)
  loosenTies(table)
}

/** Someone else, who stands within reach. */
function foeBeside(table: Table, fighter: Fighter, id: string | null): Fighter | undefined {
  const foe = findFighter(table.fight, id)
  return foe && foe !== fighter && isActive(foe) && distance(fighter, foe) <= REACH ? foe : undefined
}

export function escape(table: Table, fighter: Fighter): void {
  if (fighter.heldBy === null) refuse('fight-not-held', { name: fighter.label })
  spendMajor(table, fighter)
  const holder = foeBeside(table, fighter, fighter.heldBy)
  const ability = better(fighter.profile.test(VIGOUR), fighter.profile.skill('acrobatics'))
  if (
    holder &&
    !struggle(table, fighter, actionTally(table, fighter, ability), holder, holder.profile.test(VIGOUR))
  )
    return
  fighter.heldBy = null
  note(table, 'freed', fighter)
}

export function tryToStand(table: Table, fighter: Fighter): void {
  if (fighter.proneBy === null) refuse('fight-not-prone', { name: fighter.label })
  spendMajor(table, fighter)
  const foe = foeBeside(table, fighter, fighter.proneBy)
  if (foe) {
    const ability = better(parryAbility(table, fighter), fighter.profile.skill('dodge'))
    const own = actionTally(table, fighter, ability).add('prone', 0, PRONE_PENALTY)
    if (!struggle(table, fighter, own, foe, parryAbility(table, foe))) return
  }
  standUp(table, fighter)
}

/** Opposed by a foe who stands within reach, if there is one. */
export function pickUp(table: Table, fighter: Fighter, weaponId: string): void {
  const weapon = fighter.dropped.includes(weaponId) ? findWeapon(table.game, weaponId) : undefined
  if (!weapon) refuse('fight-no-weapon', { name: fighter.label })
  spendMajor(table, fighter)
  const foe = table.fight.fighters.find(
    (other) => other.side !== fighter.side && foeBeside(table, fighter, other.id),
  )
  if (foe && table.game.ruleSet === 'd6') {
    const own = actionTally(table, fighter, fighter.profile.test(AGILITY)).add('pick-up', 0, PICK_UP_PENALTY)
    if (!struggle(table, fighter, own, foe, foe.profile.test(AGILITY))) return
  }
  fighter.dropped = withoutOne(fighter.dropped, weaponId)
  fighter.weapons = [...fighter.weapons, weaponId]
  fighter.inHand = weaponId
  note(table, 'picks-up', fighter, weapon.name)
}
