import { fold, LANGUAGES, type Language } from '../text'
import { chaptersFor, readArticle, type Article, type CampaignRules } from './reference'
import type { RuleId } from './rule-id'

export interface RuleMatch {
  id: RuleId
  title: string
  /** The sentence or table row that best answers the query. */
  excerpt: string
}

function linesOf({ passages }: Article, language: Language): string[] {
  return passages.flatMap((passage) =>
    passage.kind === 'statement'
      ? [passage.text[language]]
      : [passage.head, ...passage.rows].map((row) => row.map((cell) => cell[language]).join(' · ')),
  )
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** Folding the whole reference at each keystroke would be felt, and its lines hardly ever change. */
const foldedLines = new Map<string, string>()

function countIn(line: string, terms: string[]): number {
  const words = foldedLines.get(line) ?? ` ${wordsOf(line).join(' ')}`
  foldedLines.set(line, words)
  return terms.filter((term) => words.includes(` ${term}`)).length
}

/**
 * The articles in which every word of the query starts a word, whatever the accents and case, best first.
 * The other language is searched too: the rulebooks' French terms are used at English-speaking tables.
 */
export function searchRules(query: string, language: Language, rules: CampaignRules): RuleMatch[] {
  const terms = wordsOf(query)
  if (terms.length === 0) return []
  const languages = [language, ...LANGUAGES.filter((other) => other !== language)]
  return chaptersFor(rules.ruleSet)
    .flatMap(({ ids }) => ids)
    .flatMap((id) => {
      const article = readArticle(id, rules)
      const found = languages.find((tried) =>
        terms.every((term) =>
          [article.title[tried], ...linesOf(article, tried)].some((line) => countIn(line, [term])),
        ),
      )
      if (!found) return []
      const counts = linesOf(article, found).map((line) => countIn(line, terms))
      const best = Math.max(...counts)
      const score = 3 * countIn(article.title[found], terms) + best + (found === language ? terms.length : 0)
      const excerpt = linesOf(article, language)[counts.indexOf(best)] ?? ''
      return [{ score, match: { id, title: article.title[language], excerpt } }]
    })
    .sort((a, b) => b.score - a.score)
    .map(({ match }) => match)
}
