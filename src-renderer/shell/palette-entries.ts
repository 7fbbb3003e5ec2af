import { PAGE_KINDS, pageOf, type PageKind } from '@shared/campaign/kinds'
import { settingsOf } from '@shared/campaign/lookups'
import type { RecordOf } from '@shared/campaign/records'
import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { indexesOfCharacter, searchCharacters, searchTextOf } from '@shared/library/browse'
import { excerptOf, type Excerpt } from '@shared/library/excerpt'
import { matchesDetails, matchesName, searchByName, type Details } from '@shared/library/search'
import type { WordIndex } from '@shared/library/words'
import { indexesOfNote, plainTextOf, searchNotes } from '@shared/notes/note-search'
import type { Article } from '@shared/reference/article'
import { articlesFor, searchArticles } from '@shared/reference/articles'
import { RULE_KEYS, RULE_SETTINGS, type RuleKey } from '@shared/reference/settings'
import type { Topic } from '@shared/rules/modifiers'
import { displayName } from '@shared/rules/sheet'
import {
  BookOpen,
  ChevronRight,
  NotebookPen,
  Settings,
  Swords,
  User,
  UserPlus,
  type LucideIcon,
} from 'lucide-react'
import { npcOfferFor } from '../characters/quick/add-npcs'
import { balance, canRehearse, rehearse, START_KEYS, startEncounter } from '../fights/start-encounter'
import { openSetting } from '../settings/sought-rule'
import { campaign } from '../state/campaign'
import { lookUp, openRules } from '../state/pane'
import { openPanel } from '../state/panels'
import { useView } from '../state/view'
import { keysName } from '../ui/keys'
import { runCommand } from './run-command'

export interface PaletteEntry {
  name: string
  icon: LucideIcon
  note: string
  keys?: string
  /** For a match in the text, and not in the title. */
  excerpt?: Excerpt | null
  /** `beside` asks for a sheet or a note in the side pane. */
  run: (beside: boolean) => void
}

type Findable = RecordOf<PageKind> | { kind: 'command'; id: CommandId; name: string } | Deed | Rule | Setting
type Deed = { kind: 'deed'; name: string } & Pick<PaletteEntry, 'keys' | 'run'>
type Rule = { kind: 'rule'; topic: Topic; name: string }
type Setting = { kind: 'setting'; rule: RuleKey; name: string }

const MOST = 12
const KEPT_FOR_RULES = 2

interface Finder<R> {
  icon: LucideIcon
  /** For a kind whose text is searched as well as its title. */
  text?: { index: Details<R>; search: (typed: string) => readonly R[]; of: (record: R) => string }
}

const FINDERS: { [K in PageKind]: Finder<RecordOf<K>> } = {
  character: {
    icon: User,
    text: {
      index: indexesOfCharacter,
      search: (typed) => searchCharacters(campaign.all('character'), typed),
      of: searchTextOf,
    },
  },
  encounter: { icon: Swords },
  note: {
    icon: NotebookPen,
    text: {
      index: (note) => indexesOfNote(note, campaign),
      search: (typed) => searchNotes(campaign.all('note'), typed, campaign),
      of: (note) => plainTextOf(note, campaign),
    },
  },
}

export const recordsToIndex = (): RecordOf<PageKind>[] => PAGE_KINDS.flatMap((kind) => campaign.all(kind))

const finderOf = <K extends PageKind>(kind: K): Finder<RecordOf<K>> => FINDERS[kind]

export const indexRecord = (record: RecordOf<PageKind>): readonly WordIndex[] =>
  finderOf(record.kind).text?.index(record) ?? []

const textOf = (record: RecordOf<PageKind>): string => finderOf(record.kind).text?.of(record) ?? ''

const COMMAND_LIST: Findable[] = COMMAND_IDS.filter((id) => id !== 'palette').map((id) => ({
  kind: 'command',
  id,
  name: COMMANDS[id].title,
}))

const SETTINGS = RULE_KEYS.map((rule): Setting => ({
  kind: 'setting',
  rule,
  name: RULE_SETTINGS[rule].label,
}))

/** What can be done with the encounter that is being prepared or fought, if one is. */
function deedsNow(): Deed[] {
  const { screen, encounterId } = useView.getState()
  const encounter = screen === 'encounters' && campaign.get('encounter', encounterId ?? '')
  if (!encounter || encounter.fight?.over) return []
  const { id } = encounter
  if (encounter.fight)
    return [
      { kind: 'deed', name: 'The odds from here', run: () => openPanel('from-here', { encounterId: id }) },
    ]
  const start: Deed = {
    kind: 'deed',
    name: 'Start the fight',
    keys: keysName(START_KEYS),
    run: () => startEncounter(id),
  }
  return canRehearse(encounter)
    ? [
        start,
        { kind: 'deed', name: 'Rehearse the fight…', run: () => rehearse(id) },
        { kind: 'deed', name: 'Balance the fight…', run: () => balance(id) },
      ]
    : [start]
}

const ruleOf = ({ topic, title }: Article): Rule => ({ kind: 'rule', topic, name: title })

function entryFor(found: Findable): PaletteEntry {
  const name = displayName(found)
  switch (found.kind) {
    case 'rule':
      return { name, icon: BookOpen, note: 'Rule', run: () => openRules(found.topic) }
    case 'setting':
      return { name, icon: Settings, note: 'Setting', run: () => openSetting(found.rule) }
    case 'deed':
      return { name, icon: ChevronRight, note: 'Command', keys: found.keys, run: found.run }
    case 'command': {
      const { keys } = COMMANDS[found.id]
      return {
        name,
        icon: ChevronRight,
        note: 'Command',
        keys: keys && keysName(keys),
        run: () => runCommand(found.id),
      }
    }
    default: {
      const { kind, id } = found
      return {
        name,
        icon: FINDERS[kind].icon,
        note: pageOf(kind).caption(found),
        run: (beside) => lookUp({ kind, id }, { beside }),
      }
    }
  }
}

/** The first records that have the typed words only with their text's help. Each kind has its share before any has more. */
function mentioning(kinds: PageKind[], typed: string): RecordOf<PageKind>[] {
  const lists = kinds
    .map((kind) => (FINDERS[kind].text?.search(typed) ?? []).slice(0, MOST))
    .map((found) =>
      found.filter((record) => !matchesName(record, typed) && matchesDetails(indexRecord(record), typed)),
    )
    .filter(({ length }) => length > 0)
  const share = Math.floor(MOST / lists.length)
  return [...lists.flatMap((list) => list.slice(0, share)), ...lists.flatMap((list) => list.slice(share))]
}

/**
 * Searches the campaign as it is now: titles, then texts, then titles with a typo. With nothing typed, it lists
 * the commands. Texts wait until `recordsToIndex` have been indexed, which is too long a job for one keystroke.
 */
export function paletteSearch(): (typed: string, isIndexed: boolean) => PaletteEntry[] {
  // The rarer kinds come first, so that hundreds of guards do not bury the one encounter named after them.
  const kinds = PAGE_KINDS.toSorted((one, other) => campaign.all(one).length - campaign.all(other).length)
  const everything = COMMAND_LIST.concat(deedsNow(), ...kinds.map((kind) => campaign.all(kind)))
  const articles = articlesFor(settingsOf(campaign).rules)
  const titles = articles.map(ruleOf)
  return (typed, isIndexed) => {
    if (typed.trim() === '') return COMMAND_LIST.map(entryFor)
    const named = searchByName(everything, typed, MOST)
    const namedRules = [...searchByName(titles, typed, MOST), ...searchByName(SETTINGS, typed, MOST)]
    const isExact = (found: Findable): boolean => matchesName(found, typed)
    const titled = firstWithRules(named.filter(isExact), namedRules.filter(isExact), MOST)
    const room = MOST - titled.length
    const mentions = isIndexed && room > 0 ? mentioning(kinds, typed) : []
    const inRules = titled.some(({ kind }) => kind !== 'setting')
      ? []
      : searchArticles(articles, typed).map(ruleOf)
    const inTexts = firstWithRules(
      mentions
        .slice(0, room)
        .map((record) => ({ ...entryFor(record), excerpt: excerptOf(textOf(record), typed) })),
      inRules.map(entryFor),
      room,
    )
    const exact = [...titled.map(entryFor), ...inTexts]
    const found = exact.length > 0 ? exact : firstWithRules(named, namedRules, MOST).map(entryFor)
    // Enter must not make someone in place of a match that the index has yet to find.
    return [...found, ...(isIndexed ? npcEntries(typed) : [])]
  }
}

function npcEntries(typed: string): PaletteEntry[] {
  const offer = npcOfferFor(typed)
  return offer ? [{ ...offer, icon: UserPlus }] : []
}

/** Rules and settings come last, but are never crowded out altogether. */
function firstWithRules<T>(found: T[], rules: T[], most: number): T[] {
  return [...found.slice(0, Math.max(0, most - Math.min(rules.length, KEPT_FOR_RULES))), ...rules].slice(
    0,
    most,
  )
}
