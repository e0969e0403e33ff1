import type { RuleSet } from '@shared/campaigns/house-rules'
import type { PlayersFight as View } from '@shared/fight/players-view'
import { Portrait } from '../components/Portrait'
import { useRequestLabel } from '../dice/DicePrompt'
import { RollFaces } from '../dice/RollFaces'
import { useText } from '../language/language'
import classes from './players.module.css'
import tracker from './tracker.module.css'
import { useTerms } from './words/terms'

/** The second screen: the order, rough health and open rolls, readable from across the table. */
export default function PlayersFight({
  view: { round, order, rolls, asked },
}: {
  view: View
  ruleSet: RuleSet
}) {
  const t = useTerms()
  const text = useText()
  const requestLabel = useRequestLabel()
  return (
    <div className={`${classes.screen} ${tracker.sides}`}>
      <header>
        <h1>{round > 0 ? t('round', { round }) : t('purposes.initiative')}</h1>
        {asked && (
          <p role="status">
            {asked.who} · {t(`purposes.${asked.purpose}`)} · <b>{requestLabel(asked.request)}</b>
          </p>
        )}
      </header>
      <ol className={classes.order}>
        {order.map(({ label, side, playing, fighters }, index) => (
          <li key={index} data-side={side} aria-current={playing || undefined}>
            <div className={classes.faces}>
              {fighters.map((fighter) => (
                <figure key={fighter.label} data-health={fighter.health}>
                  <Portrait
                    portrait={fighter.portrait}
                    size={fighters.length > 1 ? 72 : 128}
                    faded={!['unhurt', 'hurt', 'badly-hurt'].includes(fighter.health)}
                  />
                  <figcaption>
                    {fighters.length > 1 && (
                      <b>
                        {fighter.label}
                        <br />
                      </b>
                    )}
                    {t(`health.${fighter.health}`)}
                  </figcaption>
                </figure>
              ))}
            </div>
            {fighters.length === 1 && <h2>{label}</h2>}
          </li>
        ))}
      </ol>
      <ul className={classes.rolls}>
        {rolls.toReversed().map(({ who, purpose, roll, total }, index) => (
          <li key={index}>
            <span>
              {text(who)}, {t(`purposes.${purpose}`)}
            </span>
            <RollFaces roll={roll} size={index === 0 ? 40 : 24} />
            {roll.system === 'd6' && total !== roll.total && <b>→ {total}</b>}
          </li>
        ))}
      </ul>
    </div>
  )
}
