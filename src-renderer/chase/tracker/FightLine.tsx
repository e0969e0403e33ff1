import { Text } from '@mantine/core'
import type { FightEntry } from '@shared/fight/log'
import { Die } from '../../dice/Die'
import { RollFaces } from '../../dice/RollFaces'
import { useText } from '../../language/language'
import { useLogWords } from './log-words'
import { Modifiers } from './Modifiers'

/** What the fight's rules tell of a shot. */
export function FightLine({ entry }: { entry: FightEntry }) {
  const t = useLogWords()
  const text = useText()
  if (entry.type === 'damage')
    return (
      <Text size="xs">
        <Modifiers modifiers={entry.modifiers} system="kyros" />
      </Text>
    )
  if (entry.type !== 'roll') return null
  const { who, roll, modifiers, added, difficulty, total } = entry
  return (
    <Text component="div" size="xs">
      {text(who)} {roll ? <RollFaces roll={roll} size={16} /> : t('unrolled')}{' '}
      <Modifiers modifiers={modifiers} system={roll?.system} />{' '}
      {difficulty && <Modifiers modifiers={difficulty} />}
      {added && (
        <>
          <Modifiers modifiers={added.modifiers} />{' '}
          {added.faces.map((face, index) => (
            <Die key={index} face={face} size={16} />
          ))}{' '}
          <b>{t('total', { total })}</b>
        </>
      )}
    </Text>
  )
}
