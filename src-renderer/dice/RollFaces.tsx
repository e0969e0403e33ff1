import { Group, Text } from '@mantine/core'
import type { D6Roll, PoolRoll, Roll } from '@shared/dice/roll'
import { Die } from './Die'
import { useDiceWords } from './words'

type Size = number | string | undefined

function D6Faces({ roll, size }: { roll: D6Roll; size: Size }) {
  const removes = roll.wildOne === 'removed'
  const highest = removes ? roll.faces.indexOf(Math.max(...roll.faces)) : -1
  return (
    <>
      {roll.faces.map((face, index) => (
        <Die key={index} face={face} size={size} removed={index === highest} />
      ))}
      {roll.wild.map((face, index) => (
        <Die key={index} face={face} size={size} kind="wild" removed={removes} />
      ))}
      {roll.wild.length === 0 && roll.wildOne !== null && <Die face={1} size={size} kind="wild" />}
      {roll.ppDice.flat().map((face, index) => (
        <Die key={index} face={face} size={size} kind="pp" />
      ))}
      {roll.cyber !== null && <Die face={roll.cyber} size={size} kind="cyber" />}
      {roll.wild.length > 0 && roll.pips !== 0 && (
        <span>{roll.pips > 0 ? `+${roll.pips}` : `−${-roll.pips}`}</span>
      )}
    </>
  )
}

function PoolFaces({ roll, size }: { roll: PoolRoll; size: Size }) {
  return roll.faces
    .toSorted((a, b) => b - a)
    .map((face, index) => (
      <Die
        key={index}
        face={face}
        size={size}
        kind={
          index < roll.naturalSuccesses
            ? 'success'
            : index >= roll.faces.length - roll.failures
              ? 'failure'
              : 'plain'
        }
      />
    ))
}

/** Every die of a roll, then what it came to. */
export function RollFaces({ roll, size }: { roll: Roll; size?: Size }) {
  const t = useDiceWords()
  const calledOut = (roll.system === 'd6' ? roll.wild : roll.faces).length === 0
  return (
    <Group component="span" display="inline-flex" gap={3} style={{ verticalAlign: 'middle' }}>
      {roll.system === 'd6' ? <D6Faces roll={roll} size={size} /> : <PoolFaces roll={roll} size={size} />}
      <Text span inherit fw={700} ml={2}>
        {roll.system === 'd6'
          ? `${calledOut ? '' : '= '}${roll.total}`
          : t('successes', { count: roll.successes })}
      </Text>
      {calledOut && (
        <Text span inherit c="dimmed">
          ({t('calledOut')})
        </Text>
      )}
      {roll.system === 'd6' && roll.wildOne === 'complication' && (
        <Text span inherit c="var(--danger)">
          {t('complication')}
        </Text>
      )}
    </Group>
  )
}
