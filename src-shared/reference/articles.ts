import { fold } from '../fold'
import type { HouseRules } from '../rules/house-rules'
import type { Topic } from '../rules/modifiers'
import { CHAPTERS, type Article, type Chapter, type Entry } from './article'
import { attackEntries } from './attacks'
import { injuryEntries } from './injury'
import { kaijuEntries } from './kaiju'
import { orderEntries } from './orders'
import { testEntries } from './tests'

const ENTRIES: Record<Chapter, (rules: HouseRules) => Partial<Record<Topic, Entry>>> = {
  Tests: testEntries,
  Attacks: attackEntries,
  Injury: injuryEntries,
  'Turn order': orderEntries,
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

/** The articles that hold every word of the query, those that are about it first. */
export function searchArticles(articles: readonly Article[], query: string): Article[] {
  const words = fold(query).split(/\s+/)
  const holds = (text: string): boolean => words.every((word) => fold(text).includes(word))
  const rank = ({ title, keywords, body }: Article): number => {
    const texts = body.flatMap((block) =>
      'text' in block ? block.text : [...block.head, ...block.rows.flat()],
    )
    return [title, `${title} ${keywords}`, [title, keywords, ...texts].join(' ')].findIndex(holds)
  }
  return articles.filter((article) => rank(article) >= 0).sort((one, other) => rank(one) - rank(other))
}
