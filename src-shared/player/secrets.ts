import type { Character } from '../campaign/character'
import { enlistedIn } from '../campaign/lookups'
import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { fold } from '../fold'
import { withoutComments } from '../notes/comments'
import { keyOf, markdownName, replaceLinks, targetOf, type Link } from '../notes/links'
import { displayName } from '../rules/sheet'
import { coversIn, OPEN, openDescription, underCover } from './covers'

export { coversIn, type Cover } from './covers'

/** Whom a link stands for. Someone who has left the library is as much a secret as their encounters say. */
function personOf(link: Link, campaign: CampaignReader): Pick<Character, 'id' | 'role'> | undefined {
  const target = targetOf(link, campaign)
  const person = target?.kind === 'character' ? target : undefined
  if (target && (link.id ?? target.id) === target.id) return person
  const deleted = enlistedIn(campaign).find(({ characterId, name }) =>
    link.id === null ? keyOf(name) === keyOf(link.label) : characterId === link.id,
  )
  return deleted ? { id: deleted.characterId, role: 'named' } : person
}

/** A handout as ordinary Markdown, without its comments. A link to someone under cover gives their alias, or no name. */
export function handoutBody({ body }: Note, campaign: CampaignReader): string {
  const coverOf = coversIn(campaign)
  return replaceLinks(withoutComments(body), (link) => {
    const person = personOf(link, campaign)
    const { hidden, alias } = person ? coverOf(person) : OPEN
    return markdownName(hidden || alias ? { ...link, id: null, label: alias || 'someone' } : link, campaign)
  })
}

/** These scripts put no space after a name, so each of their letters counts as a word. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]\p{M}*/gu

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .replace(UNSPACED, ' $& ')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
const spaced = (text: string): string => ` ${wordsOf(fold(text)).join(' ')} `

/** The capital tells the Stone of a name from a stone. */
const nameWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => /^\p{Lu}../u.test(word) && fold(word) !== 'the')

/** With no capitals to go by, any part of a name counts, but for one as short as the Arabic for “son of”. */
const caselessPartsOf = (name: string): string[] =>
  name
    .split(/[\s・]+/)
    .filter((part) => /^\p{Lo}/u.test(part) && (part.length > 2 || wordsOf(part).length > 1))

/**
 * Those under cover whose name these handouts give, in plain words or in the name of something linked, or that the
 * descriptions of these characters give.
 * Where they give only a part of it, that part follows in brackets.
 */
export function namesLetSlip(
  handouts: readonly Note[],
  campaign: CampaignReader,
  described: readonly Character[] = [],
): string[] {
  if (handouts.length + described.length === 0) return []
  const coverOf = coversIn(campaign)
  const secret = underCover(campaign, coverOf)
  if (secret.length === 0) return []
  const text = [
    ...handouts.map((note) => `${note.name} ${handoutBody(note, campaign)}`),
    ...described.map((character) => openDescription(character, coverOf(character))),
  ].join(' ')
  const [whole, parts] = [spaced(text), new Set(nameWordsOf(text).map(fold))]
  // An extra's name, such as Guard, is an everyday word.
  return secret.flatMap((character) => {
    if (wordsOf(character.name).length === 0) return []
    const { hidden, alias } = coverOf(character)
    const isSecret = (words: string): boolean => (alias ? !spaced(alias).includes(spaced(words)) : hidden)
    const { name } = character
    if (isSecret(name) && whole.includes(spaced(name))) return displayName(character)
    const part = [
      ...nameWordsOf(name).filter((word) => parts.has(fold(word))),
      ...caselessPartsOf(name).filter((word) => whole.includes(spaced(word))),
    ].find(isSecret)
    return part ? `${displayName(character)} (“${part}”)` : []
  })
}
