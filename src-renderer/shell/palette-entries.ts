import { PAGE_KINDS, pageOf, type PageKind } from '@shared/campaign/kinds'
import { settingsOf } from '@shared/campaign/lookups'
import type { RecordOf } from '@shared/campaign/records'
import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { searchCharacters } from '@shared/library/browse'
import { searchByName } from '@shared/library/search'
import { searchNotes } from '@shared/notes/shelves'
import type { Article } from '@shared/reference/article'
import { articlesFor, searchArticles } from '@shared/reference/articles'
import { RULE_KEYS, RULE_SETTINGS, type RuleKey } from '@shared/reference/settings'
import type { Topic } from '@shared/rules/modifiers'
import { displayName } from '@shared/rules/sheet'
import { BookOpen, ChevronRight, NotebookPen, Settings, Swords, User, type LucideIcon } from 'lucide-react'
import { canRehearse, rehearse, START_KEYS, startEncounter } from '../fights/start-encounter'
import { openSetting } from '../settings/sought-rule'
import { campaign } from '../state/campaign'
import { openPanel } from '../state/panels'
import { openRecord, useView } from '../state/view'
import { keysName } from '../ui/keys'
import { runCommand } from './run-command'

export interface PaletteEntry {
  name: string
  icon: LucideIcon
  note: string
  keys?: string
  run: () => void
}

type Findable = RecordOf<PageKind> | { kind: 'command'; id: CommandId; name: string } | Deed | Rule | Setting
type Deed = { kind: 'deed'; name: string } & Pick<PaletteEntry, 'keys' | 'run'>
type Rule = { kind: 'rule'; topic: Topic; name: string }
type Setting = { kind: 'setting'; rule: RuleKey; name: string }

const MOST = 12
const KEPT_FOR_RULES = 2

/** `mentioning` looks through the whole text of a kind's records, for when nothing has the name that was typed. */
const FINDERS: Record<PageKind, { icon: LucideIcon; mentioning: (text: string) => readonly Findable[] }> = {
  character: { icon: User, mentioning: (text) => searchCharacters(campaign.all('character'), text) },
  encounter: { icon: Swords, mentioning: () => [] },
  note: { icon: NotebookPen, mentioning: (text) => searchNotes(campaign.all('note'), text, campaign) },
}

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

/** What can be done with the encounter that is being prepared, if one is. */
function deedsNow(): Deed[] {
  const { screen, encounterId } = useView.getState()
  const encounter = screen === 'encounters' && campaign.get('encounter', encounterId ?? '')
  if (!encounter || encounter.fight) return []
  const { id } = encounter
  const start: Deed = {
    kind: 'deed',
    name: 'Start the fight',
    keys: keysName(START_KEYS),
    run: () => startEncounter(id),
  }
  return canRehearse(encounter)
    ? [start, { kind: 'deed', name: 'Rehearse the fight…', run: () => rehearse(id) }]
    : [start]
}

const ruleOf = ({ topic, title }: Article): Rule => ({ kind: 'rule', topic, name: title })

function entryFor(found: Findable): PaletteEntry {
  const name = displayName(found)
  switch (found.kind) {
    case 'rule':
      return { name, icon: BookOpen, note: 'Rule', run: () => openPanel('rules', { topic: found.topic }) }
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
        run: () => openRecord(kind, id),
      }
    }
  }
}

/** Searches the campaign as it is now. With nothing typed, it lists the commands. Rules and settings come last. */
export function paletteSearch(): (text: string) => PaletteEntry[] {
  // The rarer kinds come first, so that hundreds of guards do not bury the one encounter named after them.
  const kinds = PAGE_KINDS.toSorted((one, other) => campaign.all(one).length - campaign.all(other).length)
  const everything = COMMAND_LIST.concat(deedsNow(), ...kinds.map((kind) => campaign.all(kind)))
  const articles = articlesFor(settingsOf(campaign).rules)
  const titles = articles.map(ruleOf)
  const mentioning = (text: string): Findable[] => {
    const lists = kinds.map((kind) => FINDERS[kind].mentioning(text)).filter(({ length }) => length > 0)
    // Each kind has its share of the rows before any has more.
    const share = Math.floor(MOST / lists.length)
    return [
      ...lists.flatMap((list) => list.slice(0, share)),
      ...lists.flatMap((list) => list.slice(share, MOST)),
    ]
  }
  return (text) => {
    if (text.trim() === '') return COMMAND_LIST.map(entryFor)
    const named = searchByName(everything, text, MOST)
    const found = named.length > 0 ? named : mentioning(text)
    const rules = searchByName(titles, text, MOST)
    const mentions = named.length + rules.length > 0 ? [] : searchArticles(articles, text.trim()).map(ruleOf)
    const more = [...rules, ...mentions, ...searchByName(SETTINGS, text, MOST)]
    const room = MOST - Math.min(more.length, KEPT_FOR_RULES)
    return [...found.slice(0, room), ...more].slice(0, MOST).map(entryFor)
  }
}
