import type { WrittenItem } from './draft'
import { parseWrittenRating, RATING } from './notation'

const DAMAGE = /damage|dmg|d[ée]g[âa]ts?|dommages?/i
const PROTECTION = /armou?r|armure|protection|\bAV\b/i
const STRENGTH = /\b(?:str|strength|phys?|physique|for|force|vig|vigueur)\.? ?(?=\+)/gi
const RANGES = /(?:\d+-)?(\d{1,5}) ?m? ?\/ ?(\d{1,5}) ?m? ?\/ ?(\d{1,5})/
const AMMUNITION =
  /(?:ammo|ammunition|munitions?|chargeur)\W{0,3}(\d{1,4})|(\d{1,4}) (?:shots|rounds|coups|balles)/i
/** “+1D to search” is no damage. */
const FIGURE = new RegExp(`${RATING}(?! (?:to|on|en|aux?|pour) (?!damage|dégâts|resist|résist))`, 'giu')

function firstFigure(text: string) {
  for (const match of text.matchAll(FIGURE)) {
    const figure = parseWrittenRating(match[0])
    const isLabelled = /(?:damage|d[ée]g[âa]ts|armou?r|armure|value)\W*$/i.test(text.slice(0, match.index))
    if (figure && (figure.form !== 'count' || isLabelled)) return { figure, index: match.index }
  }
  return null
}

/** Reads “revolver (4D)”, “baton (STR+1D+1)”, “vest: armour +2” or “pistol (damage 3D; range 10/25/50; ammo 6)”. */
export function readItem(text: string, listedAs: WrittenItem['kind'] = null): WrittenItem {
  const plain = text.replace(STRENGTH, '')
  const nameEnd = /[([:]/.exec(plain)?.index ?? firstFigure(plain)?.index ?? plain.length
  const name = plain.slice(0, nameEnd).trim()
  const details = plain.slice(nameEnd)
  const ranges = RANGES.exec(details)
  const ammunition = AMMUNITION.exec(details)
  const figure = firstFigure(details.replace(RANGES, '').replace(AMMUNITION, ''))?.figure ?? null
  const saysWeapon =
    ranges !== null || plain !== text || (DAMAGE.test(details) && !/r[ée]sist/i.test(details))
  return {
    text,
    name,
    kind: figure && saysWeapon ? 'weapon' : figure && PROTECTION.test(details) ? 'armour' : listedAs,
    figure,
    reach: ranges ? 'ranged' : plain === text ? undefined : 'close',
    ranges: ranges ? [Number(ranges[1]), Number(ranges[2]), Number(ranges[3])] : undefined,
    ammunition: Number(ammunition?.[1] ?? ammunition?.[2]) || undefined,
  }
}

/** Whether an item's text says more than its name and the figures that were read from it. */
export function hasRemark({ text, name }: WrittenItem): boolean {
  const figures = [STRENGTH, DAMAGE, PROTECTION, AMMUNITION, /value|valeur|range|port[ée]e/i]
  return /\p{L}{3}/u.test(figures.reduce((rest, figure) => rest.replace(figure, ''), text.slice(name.length)))
}
