import { hasSecretName, type Character } from '../campaign/character'
import type { CampaignReader } from '../campaign/records'
import type { SecretName } from '../campaign/secret-name'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isKnown, isSeen } from '../encounter/roster'
import { fightOf } from '../fights/current-fight'
import { isPlayer } from '../rules/combatant'
import { knownAs } from './labels'
import { NameIndex, type KeptName, type Pattern } from './name-index'
import { wordsIn, type Word } from './name-words'

interface Library {
  characters: readonly Character[]
  former: readonly SecretName[]
  index: NameIndex
}

const libraries = new WeakMap<CampaignReader, Library>()

const isNamedAlike = (one: Character, other?: Character): boolean =>
  one === other ||
  (one.id === other?.id &&
    one.name === other.name &&
    one.secret === other.secret &&
    one.alias === other.alias &&
    one.role === other.role)

function indexLibrary(campaign: CampaignReader, { characters, former }: Omit<Library, 'index'>): NameIndex {
  const kept = [
    ...characters
      .filter(hasSecretName)
      .map(({ id, name, alias, role }) => ({ characterId: id, name, alias, extra: role === 'extra' })),
    ...former.map((each) => ({
      ...each,
      alias: (campaign.get('character', each.characterId) ?? each).alias,
    })),
  ]
  return new NameIndex(kept, () => [
    ...characters.flatMap((each) => (hasSecretName(each) ? [] : { name: each.name, characterId: each.id })),
    ...kept.map(({ alias }) => ({ name: alias })),
  ])
}

/** A wound replaces a character on most turns, so the index is kept for as long as no name changes. */
function libraryIndex(campaign: CampaignReader): NameIndex {
  const now = { characters: campaign.all('character'), former: campaign.all('secret-name') }
  const last = libraries.get(campaign)
  const isCurrent =
    last?.former === now.former &&
    last.characters.length === now.characters.length &&
    (last.characters === now.characters ||
      now.characters.every((each, place) => isNamedAlike(each, last.characters[place])))
  const index = isCurrent ? last.index : indexLibrary(campaign, now)
  libraries.set(campaign, { ...now, index })
  return index
}

/** Of those who are hidden, waiting or under an alias, the names that nobody in view goes by. Players know their own. */
function keptIn({ fighters }: Fight, shown: Fighter[]): KeptName[] {
  const inView = new Set([...fighters.filter(isSeen), ...shown].map(knownAs))
  const kept = new Map<string, KeptName>()
  for (const fighter of fighters) {
    if (isKnown(fighter) || isPlayer(fighter)) continue
    const { characterId, sheet, renamed } = fighter
    for (const name of [sheet.name.trim(), renamed ?? '']) {
      const key = `${characterId} ${name}`
      if (!name || inView.has(name) || kept.get(key)?.alias) continue
      kept.set(key, {
        characterId,
        name,
        alias: isSeen(fighter) ? fighter.alias : '',
        extra: sheet.role === 'extra',
      })
    }
  }
  return [...kept.values()]
}

/** Where a text gives a secret name, whole or in part. */
export interface Slip {
  start: number
  end: number
  /** The words as they were typed. */
  words: string
  /** Whose name it is. */
  name: string
  /** Empty where they have none, or where the words fit several people. */
  alias: string
}

const isAt = (keys: string[], words: Word[], at: number): boolean =>
  keys.every((key, place) => [key, `${key}s`].includes(words[at + place]?.key ?? ''))

/** In sentences, the capital tells the Stone of a name from a stone. A label is often typed without capitals. */
const SENTENCES = /[.!?:,](?:\s|$)|\S\s*\n\s*\S/

/** The names that are kept from the players: those in the library, and those that a fight keeps. */
export class SecretNames {
  private readonly library: NameIndex
  private readonly fights: NameIndex

  /** `shown` are the fights that the text is about. Every running fight counts besides. */
  constructor(campaign: CampaignReader, shown: readonly Fight[]) {
    this.library = libraryIndex(campaign)
    const running = campaign
      .all('encounter')
      .flatMap((encounter) => (encounter.fight?.over === false && fightOf(campaign, encounter)) || [])
    const seen = shown.flatMap(({ fighters }) => fighters.filter(isSeen))
    const fights = [...shown, ...running]
    this.fights = new NameIndex(
      fights.flatMap((fight) => keptIn(fight, seen)),
      () =>
        fights
          .flatMap(({ fighters }) => fighters.filter(isSeen))
          // A fighter's sheet can still bear a name that is kept. An extra's is kept for the sake of a hidden copy.
          .filter(
            (fighter) =>
              !isKnown(fighter) ||
              this.library.keptOf(fighter.characterId).every(({ extra, alias }) => extra && !alias),
          )
          .map((fighter) => ({ name: knownAs(fighter) })),
    )
  }

  /** What the players call a character whose name is kept: their alias, or nothing. Null where they know the name. */
  aliasOf(characterId: string, name?: string): string | null {
    const kept = [this.library, this.fights]
      .flatMap((index) => index.keptOf(characterId))
      .filter((each) => name === undefined || each.name.trim() === name.trim())
    return kept.length > 0 ? (kept.find(({ alias }) => alias.trim())?.alias.trim() ?? '') : null
  }

  /** The text must be normalised. */
  slipsIn(text: string): Slip[] {
    const words = wordsIn(text)
    const needsCapital = SENTENCES.test(text)
    const slips: Slip[] = []
    for (let at = 0; at < words.length; at++) {
      const found = this.patternsAt(words, at, needsCapital)
      const [first] = found
      if (!first) continue
      const { characterId, name } = first.of
      const alias = found.every(({ of }) => of.characterId === characterId)
        ? (found.find(({ of }) => of.alias.trim())?.of.alias.trim() ?? '')
        : ''
      const last = slips.at(-1)
      let start = words[at]?.start ?? 0
      // “Captain Ilse” is one slip, though it is two parts.
      if (last?.name === name && /^[ '’-]*$/.test(text.slice(last.end, start)))
        start = slips.pop()?.start ?? 0
      at += first.keys.length - 1
      const end = words[at]?.end ?? 0
      slips.push({ start, end, words: text.slice(start, end), name, alias })
    }
    return slips
  }

  /** The longest that begin at this word. */
  private patternsAt(words: Word[], at: number, needsCapital: boolean): Pattern[] {
    const { key = '', isLowerCase } = words[at] ?? {}
    const found = [...new Set([key, key.replace(/s$/, '')])]
      .flatMap((first) => [...this.fights.startingWith(first), ...this.library.startingWith(first)])
      .filter(({ keys, isWhole }) => (isWhole || !(isLowerCase && needsCapital)) && isAt(keys, words, at))
      .filter((pattern) => !this.isOpen(pattern, words, at))
      .sort((one, other) => other.keys.length - one.keys.length)
    return found.filter(({ keys }) => keys.length === found[0]?.keys.length)
  }

  /**
   * A part is open where any open name has it. A whole name is open only where the text spells out an open name
   * around it, as “Anna Voss” is around “Voss”. A person's full name is not, even in “Silas Crowe’s butler”.
   */
  private isOpen({ keys, isWhole, of }: Pattern, words: Word[], at: number): boolean {
    const [key = ''] = keys
    const opens = (open: string[], place: number): boolean => {
      if (!keys.every((each, step) => open[place + step] === each)) return false
      if (!isWhole) return true
      return (of.extra || keys.length === 1 || keys.length === open.length) && isAt(open, words, at - place)
    }
    return [this.fights, this.library].some((index) =>
      index
        .openWith(key)
        .some(
          ({ keys: open, name, characterId }) =>
            open.some((_, place) => opens(open, place)) &&
            (characterId === undefined || this.aliasOf(characterId, name) === null),
        ),
    )
  }
}
