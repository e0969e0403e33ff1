import { encounterSchema } from '@shared/fight/encounter'
import type { PlayersFight } from '@shared/fight/players-view'
import { fighterOf } from '../rules/fight/fight'
import type { SceneFeature } from '../scenes/scene-feature'
import { leaversOf, settledFight } from './ending'
import { playersFight } from './for-players'
import { muster } from './muster'
import { encounters, fights, startFight } from './store'

export const fightScene: SceneFeature<PlayersFight> = {
  createPlan: ({ db }, name) => encounters.insert(db, name, encounterSchema.parse({})),

  async startPlan(context, planId) {
    const { name, plan } = await encounters.read(context.db, planId)
    return startFight(context, name, planId, await muster(context, plan))
  },

  async leavers(context, id) {
    const fight = await settledFight(context, id)
    // What was thrown, dropped, shot to pieces or taken does not come back for the next scene.
    return leaversOf(fight, false).map((leaver) => {
      const { weapons, broken } = fighterOf(fight, leaver.participantId)
      const usable = weapons.filter((weapon) => !broken.includes(weapon))
      return { ...leaver, character: { ...leaver.character, weapons: usable } }
    })
  },

  rounds: async (context, id) => (await fights.state(context, id)).round,

  async forPlayers(context, id) {
    const { view: state, log } = await fights.frame(context, id, (state) => state)
    return playersFight(
      state,
      log.flatMap(({ entries }) => entries),
      context.game,
    )
  },
}
