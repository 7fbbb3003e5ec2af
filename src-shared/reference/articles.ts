import { fold } from '../fold'
import { startsWordIn } from '../library/words'
import type { HouseRules } from '../rules/house-rules'
import type { Topic } from '../rules/modifiers'
import { CHAPTERS, type Article, type Chapter, type Entry } from './article'
import { attackEntries } from './attacks'
import { battlefieldEntries } from './battlefield'
import { injuryEntries } from './injury'
import { kaijuEntries } from './kaiju'
import { orderEntries } from './orders'
import { changedRules, resetRule, type RuleKey } from './settings'
import { testEntries } from './tests'

const ENTRIES: Record<Chapter, (rules: HouseRules) => Partial<Record<Topic, Entry>>> = {
  Tests: testEntries,
  Attacks: attackEntries,
  Injury: injuryEntries,
  'Turn order': orderEntries,
  Battlefield: battlefieldEntries,
  Kaiju: kaijuEntries,
}

/** The whole reference under one set of house rules, chapter by chapter. */
export function articlesFor(rules: HouseRules): Article[] {
  return CHAPTERS.flatMap((chapter) =>
    Object.entries(ENTRIES[chapter](rules)).map(([topic, entry]) => ({
      ...entry,
      topic: topic as Topic,
      chapter,
    })),
  )
}

/** The changed settings of which no article's brief form says anything. */
export function changedBeyondBriefs(rules: HouseRules): RuleKey[] {
  const briefs = (under: HouseRules): string => JSON.stringify(articlesFor(under).map(({ brief }) => brief))
  const current = briefs(rules)
  return changedRules(rules).filter((key) => briefs(resetRule(key, rules)) === current)
}

/** Without the differences of hyphens, minus signs and American spelling. */
const plain = (text: string): string =>
  fold(text)
    .replace(/−/g, '-')
    .replace(/(?<=[a-z])-(?=[a-z])/g, ' ')
    .replaceAll('defens', 'defenc')

/** Enough of a word to find its other forms: `stunned` finds Stun, and `grapple` Grappling. */
const stemOf = (word: string): string =>
  word.replace(/(?<=[a-z]{4})(?:(?<=([a-z]))\1)?(?:ing|ies|ed|es|e|s|y)$/, '')

/** The articles that hold every word of the query: those that are about it first, and the very word before its other forms. */
export function searchArticles(articles: readonly Article[], query: string): Article[] {
  const words = plain(query).split(/\s+/).filter(Boolean)
  const exactly = (text: string): boolean => words.every((word) => startsWordIn(text, word))
  const loosely = (text: string): boolean => words.every((word) => startsWordIn(text, stemOf(word)))
  const rank = ({ title, keywords, body }: Article): number => {
    const texts = body.flatMap((block) =>
      'text' in block ? block.text : [...block.head, ...block.rows.flat()],
    )
    const heading = plain(title)
    const about = `${heading} ${plain(keywords)}`
    const whole = `${about} ${plain(texts.join(' '))}`
    return [
      exactly(heading),
      exactly(about),
      loosely(heading),
      loosely(about),
      exactly(whole),
      loosely(whole),
    ].indexOf(true)
  }
  return articles
    .map((article) => ({ article, place: rank(article) }))
    .filter(({ place }) => place >= 0)
    .sort((one, other) => one.place - other.place)
    .map(({ article }) => article)
}
