import type { Archetype, Genre } from '../../campaign/archetype'
import { settingsOf } from '../../campaign/lookups'
import type { CampaignReader } from '../../campaign/records'
import { displayName } from '../../rules/sheet'
import { ordinaryPerson } from '../archetypes/everyday'
import { otherWordsFor } from '../archetypes/other-words'
import { isStandard, standardArchetypesFor } from '../archetypes/standard'
import { readQuery } from '../query'
import { matchesName, searchByName } from '../search'
import { readNpcLine, titled, type NpcLine } from './line'

/** One way to read a typed line: who is wanted, how good and how many. */
export interface Casting extends Pick<NpcLine, 'count' | 'level' | 'names'> {
  archetype: Archetype
  /** What the GM called them, such as Barmaid for a Bartender. */
  title: string
  /** `whole`: the trade is one of the archetype's words. `partial`: it resembles one. `none`: an ordinary person stands in. */
  match: 'whole' | 'partial' | 'none'
}

interface Word {
  name: string
  key: string
  archetype: Archetype
}

const MOST = 30

/** Without case, accents, spaces or hyphens, so that `dockworker` is Dock Worker. */
const joined = (text: string): string => text.replace(/[\s-]/g, '')
const keyOf = (text: string): string => joined(readQuery(text).text)

function wordsOf(archetype: Archetype): Word[] {
  const others = isStandard(archetype) ? otherWordsFor(archetype.name).map(titled) : []
  return [displayName(archetype), ...others].map((name) => ({ name, key: keyOf(name), archetype }))
}

const standardWords = new Map<Genre | null, Word[]>()

function standardWordsFor(genre: Genre | null): Word[] {
  const words = standardWords.get(genre) ?? standardArchetypesFor(genre).flatMap(wordsOf)
  standardWords.set(genre, words)
  return words
}

/** The words that are this text, or its singular. */
function sameAs(words: Word[], text: string): Word[] {
  const forms = readQuery(text).words
  const start = forms
    .slice(0, -1)
    .map(([word]) => word)
    .join('')
  const keys = (forms.at(-1) ?? []).map((last) => joined(start + last))
  return words.filter(({ key }) => keys.includes(key))
}

const SINGULARS = [
  [/ies$/i, 'y'],
  [/men$/i, 'man'],
  [/(?<=ss|x|[cs]h)es$/i, ''],
  [/(?<![su])s$/i, ''],
] as const

function singular(plural: string): string {
  const rule = SINGULARS.find(([ending]) => ending.test(plural))
  return rule ? plural.replace(rule[0], rule[1]) : plural
}

/** The archetypes that a line may mean, the likeliest first. The GM's own lead, then those of the campaign's genre. */
export function castingsFor(campaign: CampaignReader, typed: string): Casting[] {
  const { trade, wholeTrade, ...line } = readNpcLine(typed)
  if (!/\p{L}/u.test(trade)) return []
  const { genre } = settingsOf(campaign)
  const words = [...campaign.all('archetype').flatMap(wordsOf), ...standardWordsFor(genre)]
  const cast = (found: Word[], match: Casting['match'], fields?: Partial<Casting>): Casting[] =>
    found.map(({ archetype, name }) => ({ ...line, archetype, title: name, match, ...fields }))

  // In `corrupt cop` the last words are the trade, and the rest stays in the title.
  const parts = trade.split(' ')
  const described = parts.slice(1).flatMap((_, place) => {
    const before = titled(parts.slice(0, place + 1).join(' '))
    return sameAs(words, parts.slice(place + 1).join(' ')).map((word) => ({
      ...word,
      name: `${before} ${word.name}`,
    }))
  })
  const whole = [
    ...(wholeTrade === trade ? [] : cast(sameAs(words, wholeTrade), 'whole', { level: null })),
    ...cast([...sameAs(words, trade), ...described], 'whole'),
  ]
  const title = titled((line.count ?? 1) > 1 ? singular(trade) : trade)
  const ordinary: Casting = {
    ...line,
    archetype: ordinaryPerson(title, genre ?? 'fantasy'),
    title,
    match: 'none',
  }
  const near = searchByName(words, trade, MOST)
  // A glover is no misspelt lover, so the trade as it was typed comes before any guess at a typo.
  const all = [
    ...whole,
    ...cast(
      near.filter((word) => matchesName(word, trade)),
      'partial',
    ),
    ...(whole.length > 0 ? [] : [ordinary]),
    ...cast(near, 'partial'),
  ]
  const seen = new Set<Archetype>()
  return all.filter(({ archetype }) => !seen.has(archetype) && seen.add(archetype))
}

/** What the GM is told where no archetype has the trade. */
export const standInNote = ({ title }: Pick<Casting, 'title'>): string =>
  `No archetype is called “${title}”, so this is an ordinary person with that skill.`
