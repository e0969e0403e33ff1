import type { Game } from '@shared/campaigns/game'
import type { HouseRules } from '@shared/campaigns/house-rules'
import type { Sheet } from '@shared/characters/character'
import type { Condition } from '@shared/characters/condition'
import type { Tested } from '@shared/fight/tested'
import { rollId } from '../fight/own-modifiers'

export type CyberCounter = 'psychosis' | 'malfunction'

function pointsAgainst(
  condition: Condition,
  counter: CyberCounter,
  implantId: string,
  houseRules: HouseRules,
): number {
  const points = condition[counter]
  if (points === 0 || houseRules.cyberCounters === 'per-character') return points
  // A point that was typed by hand blames no implant, and counts against them all.
  return points - condition.cyberBlame[counter].slice(-points).filter((id) => id !== implantId).length
}

export function implantWorks(condition: Condition, implantId: string, houseRules: HouseRules): boolean {
  return (
    pointsAgainst(condition, 'psychosis', implantId, houseRules) < houseRules.psychosisThreshold &&
    pointsAgainst(condition, 'malfunction', implantId, houseRules) < houseRules.malfunctionThreshold
  )
}

/** The implants that serve a test, working or not. */
export function implantsFor(sheet: Sheet, tested: Tested, game: Game): string[] {
  return sheet.implants.filter((id) => game.catalogue.implants[id]?.serves.includes(rollId(tested)))
}

/** The id of the working implant that brings the cyber d8 to this test, or null. */
export function servingImplant(
  sheet: Sheet,
  condition: Condition,
  tested: Tested,
  game: Game,
): string | null {
  if (game.ruleSet !== 'd6') return null
  return implantsFor(sheet, tested, game).find((id) => implantWorks(condition, id, game.houseRules)) ?? null
}

export function counterOfFace(face: number | null): CyberCounter | null {
  return face === 8 ? 'psychosis' : face === 1 ? 'malfunction' : null
}

/** Takes back the point of malfunction that the last roll counted. */
export function withoutLastMalfunction(condition: Condition): Condition {
  const cyberBlame = { ...condition.cyberBlame, malfunction: condition.cyberBlame.malfunction.slice(0, -1) }
  return { ...condition, malfunction: Math.max(0, condition.malfunction - 1), cyberBlame }
}

/** Counts an 8 or a 1 on the cyber die. */
export function afterCyberDie(condition: Condition, implantId: string, face: number | null): Condition {
  const counter = counterOfFace(face)
  if (counter === null) return condition
  const points = condition[counter] + 1
  const blamed = [...condition.cyberBlame[counter], implantId].slice(-points)
  return { ...condition, [counter]: points, cyberBlame: { ...condition.cyberBlame, [counter]: blamed } }
}
