import { Text } from '@mantine/core'
import { useCatalogue } from '../../campaigns/use-campaign'
import { useTurnWords } from '../words/turn'

/** The odds speak of the target alone, while an explosive spares nobody near them. */
export function BlastWarning({ weapon: id }: { weapon: string }) {
  const t = useTurnWords()
  const weapon = useCatalogue().weapons[id]
  if (weapon?.kind !== 'ranged' || !weapon.blast) return null
  const [full, half, quarter] = weapon.blast
  return (
    <Text size="xs" fw={600} c="var(--danger)">
      {t('blast', { full, half, quarter })}
    </Text>
  )
}
