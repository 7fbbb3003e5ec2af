import type { Character } from '@shared/campaign/character'
import type { Encounter } from '@shared/campaign/encounter'
import { settingsOf } from '@shared/campaign/lookups'
import type { Note } from '@shared/campaign/note'
import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { ORDER_NAMES } from '@shared/encounter/fight'
import { searchCharacters } from '@shared/library/browse'
import { searchByName } from '@shared/library/search'
import { searchNotes } from '@shared/notes/shelves'
import type { Article } from '@shared/reference/article'
import { articlesFor, searchArticles } from '@shared/reference/articles'
import { RULE_KEYS, RULE_SETTINGS, type RuleKey } from '@shared/reference/settings'
import type { Topic } from '@shared/rules/modifiers'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { BookOpen, ChevronRight, NotebookPen, Settings, Swords, User, type LucideIcon } from 'lucide-react'
import { canRehearse, rehearse, START_KEYS, startEncounter } from '../fights/start-encounter'
import { openSetting } from '../settings/sought-rule'
import { campaign } from '../state/campaign'
import { openPanel } from '../state/panels'
import { openCharacter, openEncounter, openNote, useView } from '../state/view'
import { keysName } from '../ui/keys'
import { runCommand } from './run-command'

export interface PaletteEntry {
  name: string
  icon: LucideIcon
  note: string
  keys?: string
  run: () => void
}

type Findable =
  Character | Encounter | Note | { kind: 'command'; id: CommandId; name: string } | Deed | Rule | Setting
type Deed = { kind: 'deed'; name: string } & Pick<PaletteEntry, 'keys' | 'run'>
type Rule = { kind: 'rule'; topic: Topic; name: string }
type Setting = { kind: 'setting'; rule: RuleKey; name: string }

const MOST = 12
const KEPT_FOR_RULES = 2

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
    case 'character':
      return { name, icon: User, note: ROLE_NAMES[found.role], run: () => openCharacter(found.id) }
    case 'encounter': {
      const note = `${ORDER_NAMES[found.order]} encounter`
      return { name, icon: Swords, note, run: () => openEncounter(found.id) }
    }
    case 'note':
      return { name, icon: NotebookPen, note: 'Note', run: () => openNote(found.id) }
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
  }
}

/** Searches the campaign as it is now. With nothing typed, it lists the commands. Rules and settings come last. */
export function paletteSearch(): (text: string) => PaletteEntry[] {
  const characters = campaign.all('character')
  const notes = campaign.all('note')
  const everything = COMMAND_LIST.concat(deedsNow(), campaign.all('encounter'), notes, characters)
  const articles = articlesFor(settingsOf(campaign).rules)
  const titles = articles.map(ruleOf)
  const mentioning = (text: string): Findable[] => {
    const people = searchCharacters(characters, text).slice(0, MOST)
    // A common word must not let either kind crowd the other out.
    const room = Math.max(MOST / 2, MOST - people.length)
    return [...searchNotes(notes, text, campaign).slice(0, room), ...people]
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
