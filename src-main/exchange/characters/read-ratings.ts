import type { Catalogue } from '@shared/catalogue/catalogue'
import type { Statement, WrittenRating } from './draft'
import {
  entriesNamed,
  findArmourKind,
  findAttribute,
  findField,
  findSkill,
  findStandIn,
  findWeaponKind,
  isEveryAttribute,
  isOtherFigure,
} from './lexicon'
import { MASK, maskBrackets, parseWrittenRating, RATING, splitList } from './notation'
import { readItem } from './read-item'

const SEPARATOR =
  /[;·•|]|(?<!\d),|,(?!\d)| [-/] |[—–]|(?<=[\d)\]]d?)(?:\/(?=\p{L})|\.(?= |$)| (?:and|et|except|sauf):? )/giu
const TOKEN = new RegExp(`[(\\[]${MASK}*[)\\]]|${RATING}`, 'giu')
const RATING_FIRST = new RegExp(`^(${RATING}) (?:in |en )?(\\D+)$`, 'iu')
const UNIT = /^(?:m|m[eè]t(?:re|er)s|dice|dés)?$/i
/** A name that ends like this is the start of a sentence. */
const UNFINISHED =
  /(?:^| )(?:a|à|at|by|de|do|does|en|est|fait|for|has|is|of|ou|or|par|pour|to|with|avec|deals?|inflige)$/i
const FIGURE_FIELDS = new Set(['move', 'pp', 'fate', 'pv', 'resources'])

const trimName = (text: string) => text.replace(/^[\s:=.,+-]+|[\s:=.…-]+$/g, '')

/** What a name and a rating say together, if the name is one that Paravent knows. */
export function readKnown(name: string, rating: WrittenRating, catalogue: Catalogue): Statement | null {
  const field = findField(name)
  if (field && FIGURE_FIELDS.has(field)) return { kind: 'field', field, label: name, value: rating.text }
  if (field === 'armour')
    return { kind: 'item', item: { text: `${name} ${rating.text}`, name, kind: 'armour', figure: rating } }
  const attribute = isEveryAttribute(name) ? 'all' : (findAttribute(name) ?? findStandIn(name))
  // A campaign's own skill may bear a name that is only a loose word for an attribute.
  const isOwnSkill = !findStandIn(name) && entriesNamed(catalogue.skills, name).length > 0
  if (attribute && !isOwnSkill && rating.form !== 'bonus')
    return { kind: 'attribute', attribute, standIn: findStandIn(name) !== undefined, name, rating }
  if (findSkill(catalogue, name)) return { kind: 'skill', name, rating, known: true }
  const [, skill = '', speciality] = /^([^(:]+?) ?[(:] ?([^()]+?)\)?$/.exec(name) ?? []
  return speciality && findSkill(catalogue, skill)
    ? { kind: 'skill', name: skill, speciality, rating, known: true }
    : null
}

/** Whether a name that Paravent does not know could be a skill's. */
export function couldBeSkill(name: string): boolean {
  const isShort = name.length <= 50 && name.split(' ').length <= 5
  return (
    isShort &&
    /^\p{L}[^:.!?"“«]*$/u.test(name) &&
    !UNFINISHED.test(name) &&
    !isOtherFigure(name) &&
    !findField(name)
  )
}

function readUnlabelledItem(text: string, catalogue: Catalogue): Statement | null {
  const item = readItem(text)
  const words = item.name.split(' ')
  const isListed =
    entriesNamed(catalogue.weapons, item.name).length + entriesNamed(catalogue.armour, item.name).length > 0
  const isArms =
    item.kind !== null || isListed || words.some((word) => findWeaponKind(word) ?? findArmourKind(word))
  return item.figure && isArms && words.length <= 6 ? { kind: 'item', item } : null
}

/** Brackets after an attribute hold its skills; after a skill, its specialities. */
function readBrackets(text: string, before: Statement | undefined, catalogue: Catalogue): Statement[] {
  const statements = readRatings(text, catalogue)
  if (before?.kind !== 'skill') return statements
  return statements.map((inner) =>
    inner.kind === 'skill' && !inner.known
      ? { kind: 'speciality', skill: before.name, name: inner.name, rating: inner.rating }
      : inner,
  )
}

function readLeftover(text: string, catalogue: Catalogue): Statement[] {
  if (!/[\p{L}\p{N}]/u.test(text)) return []
  const name = /^(\p{L}[\p{L} ]*?)[ :=]+[+-]?d?\d[^ ]*$/iu.exec(text)?.[1]
  const isRated = name !== undefined && (findAttribute(name) ?? findSkill(catalogue, name)) !== undefined
  return [{ kind: isRated ? 'unreadable' : 'text', text }]
}

/** Reads what lies between two separators: one rating, or several with only spaces between them. */
function readRun(run: string, catalogue: Catalogue): Statement[] {
  const [, first = '', after = ''] = RATING_FIRST.exec(run) ?? []
  const leading = parseWrittenRating(first)
  const inverted = leading && readKnown(trimName(after), leading, catalogue)
  if (inverted && (leading.form === 'code' || inverted.kind === 'field')) return [inverted]

  const tokens = [...maskBrackets(run).matchAll(TOKEN)]
  const last = tokens.at(-1)
  const isProse = !UNIT.test(trimName(run.slice(last ? last.index + last[0].length : 0)))
  const statements: Statement[] = []
  let start = 0
  for (const { 0: masked, index } of tokens) {
    const end = index + masked.length
    const name = trimName(run.slice(start, index))
    const whole = trimName(run.slice(start, end))
    const inner = /^[([]/.test(masked) ? run.slice(index + 1, end - 1) : null
    const rating = parseWrittenRating(inner ?? masked)
    // In “for 3D damage” or “Tir 3 fois”, a short word or a bare number is part of the sentence that follows.
    const isListed = statements.at(-1)?.kind === 'attribute' || /[:=] ?$/.test(run.slice(start, index))
    const isAside =
      isProse &&
      index === last?.index &&
      !isListed &&
      (rating?.form === 'count' || /^\p{Ll}{1,4}$/u.test(name))
    const known = rating && !isAside ? readKnown(name, rating, catalogue) : null
    const isSpeciality = inner !== null && findSkill(catalogue, name) !== undefined
    const found = known ?? (isSpeciality ? null : readUnlabelledItem(whole, catalogue))

    if (found) statements.push(found)
    else if (inner !== null && !name) statements.push(...readBrackets(inner, statements.at(-1), catalogue))
    else if (rating && rating.form !== 'bonus' && !isProse && couldBeSkill(name))
      statements.push({ kind: 'skill', name, rating, known: false })
    else if (inner !== null || isProse) continue
    else statements.push({ kind: 'text', text: whole })
    start = end
  }
  const rest = run.slice(start).replace(/^[ :=]+/, '')
  return start > 0 && !isProse && UNIT.test(trimName(rest))
    ? statements
    : [...statements, ...readLeftover(rest, catalogue)]
}

/** Reads attributes, skills, figures and arms from running text. */
export function readRatings(text: string, catalogue: Catalogue): Statement[] {
  // A dash between a name and its rating joins them; anywhere else it parts two things.
  const joined = text.replace(/(?<=\p{L}{2})(?: ?[—–] ?| - |-(?=\d+d))(?=\d)/giu, ': ')
  return splitList(joined, SEPARATOR).flatMap((run) => readRun(run, catalogue))
}
