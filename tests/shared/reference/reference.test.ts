import { articlesFor, changedBeyondBriefs, searchArticles } from '@shared/reference/articles'
import {
  boundsOf,
  changedRules,
  resetRule,
  RULE_KEYS,
  RULE_SETTINGS,
  schemaOf,
} from '@shared/reference/settings'
import { DEFAULT_RULES, houseRulesSchema } from '@shared/rules/house-rules'
import { TOPICS } from '@shared/rules/modifiers'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { altered } from '../../fixtures/altered-rules'

const articleOn = (topic: string, rules = DEFAULT_RULES) =>
  articlesFor(rules).find((article) => article.topic === topic)!

test('every topic that a modifier can name has one article, with a brief form', () => {
  const articles = articlesFor(DEFAULT_RULES)
  expect(articles.map(({ topic }) => topic).sort()).toEqual([...TOPICS].sort())
  expect(articles.filter(({ body, brief }) => body.length === 0 || brief.length === 0)).toEqual([])
})

test.each(RULE_KEYS)(
  'changing %s changes the article that its setting links to, is marked, and resets',
  (key) => {
    const rules = houseRulesSchema.parse(altered(key))
    const { topic } = RULE_SETTINGS[key]
    expect(articleOn(topic, rules).body).not.toEqual(articleOn(topic).body)
    expect(changedRules(rules)).toEqual([key])
    expect(resetRule(key, rules)).toEqual(DEFAULT_RULES)
  },
)

test('each choice offers exactly the values that a campaign can hold', () => {
  for (const key of RULE_KEYS) {
    const schema = schemaOf(key)
    expect(
      RULE_SETTINGS[key].options?.map(([value]) => value),
      key,
    ).toEqual(schema instanceof z.ZodEnum ? schema.options : undefined)
  }
})

test('a number’s bounds are values that a campaign can hold', () => {
  for (const key of RULE_KEYS.filter((each) => typeof DEFAULT_RULES[each] === 'number')) {
    for (const value of Object.values(boundsOf(key, DEFAULT_RULES))) {
      expect(houseRulesSchema.safeParse({ ...DEFAULT_RULES, [key]: value }).success, key).toBe(true)
    }
  }
})

test('the two thresholds never cross, by typing or by resetting one', () => {
  expect(boundsOf('specialMargin', DEFAULT_RULES).max).toBe(6)
  expect(boundsOf('exceptionalMargin', DEFAULT_RULES).min).toBe(5)
  expect(
    resetRule('exceptionalMargin', { ...DEFAULT_RULES, specialMargin: 8, exceptionalMargin: 12 }),
  ).toEqual(DEFAULT_RULES)
})

test('the table of degrees follows the thresholds, and is a house rule once they are changed', () => {
  expect(articleOn('tests').brief).toMatchObject([
    { head: ['Margin', '0', '1–3', '4–6', '7+'], house: false },
  ])
  const rules = { ...DEFAULT_RULES, specialMargin: 5, exceptionalMargin: 6 }
  expect(articleOn('tests', rules).brief).toMatchObject([
    { head: ['Margin', '0', '1–4', '5', '6+'], house: true },
  ])
})

test('a search puts the article about a word before those that mention it, and reads tables', () => {
  const found = (query: string) => searchArticles(articlesFor(DEFAULT_RULES), query).map(({ topic }) => topic)
  expect(found('STUN')[0]).toBe('stun')
  expect(found('armour')).toEqual(['damage'])
  expect(found('slung rifle')).toEqual(['phased'])
  expect(found('fireball')).toEqual([])
})

test.each([
  ['grapple', 'grappling'],
  ['stunned', 'stun'],
  ['wounded', 'wounds'],
  ['defense', 'to-hit'],
  ['ammo', 'bursts'],
  ['headshot', 'called-shot'],
  ['counter-attack', 'counterattack'],
  ['specialties', 'scores'],
  ['morale', 'tactical'],
  ['simple', 'phased'],
  ['holding', 'holding'],
  ['shots', 'bursts'],
  ['first-aid', 'first-aid'],
  ['gut-check', 'tactical'],
  ['d10 - d10', 'dice'],
])('a search for “%s” finds %s first', (query, topic) => {
  expect(searchArticles(articlesFor(DEFAULT_RULES), query)[0]?.topic).toBe(topic)
})

test('a changed setting is listed beyond the brief forms only where none of them tells of it', () => {
  expect(changedBeyondBriefs({ ...DEFAULT_RULES, heldPenalty: 5, stunsStack: true })).toEqual(['stunsStack'])
})
