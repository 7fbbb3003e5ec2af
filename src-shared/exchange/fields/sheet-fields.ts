import type { Character } from '../../campaign/character'
import { checkList } from '../../notation/import-limits'
import { cite, Misread, Unplaced } from '../../notation/misread'
import { writeName } from '../../notation/names'
import { readPowers, writePower } from '../../notation/powers'
import { scoreEntriesOf, type ScoreEntry } from '../../notation/score-entries'
import { graftSkills, withinLimit } from '../../notation/score-tree'
import {
  fromJsonString,
  isWord,
  nameOf,
  splitAt,
  textOf,
  tokenise,
  trimMarks,
  wholeNumber,
} from '../../notation/tokens'
import { writeSkills } from '../../notation/write-scores'
import type { Trait } from '../../rules/sheet'
import { newVitals } from '../../rules/vitals'
import { impliedManifestation, impliedNature, type Draft } from './draft'
import type { Field } from './field'
import { placeTrait, traitOf } from './place-scores'

export function stateOnce(draft: Draft, label: string): void {
  if (draft.stated.has(label)) throw new Misread(`${label} is given twice for one character.`)
  draft.stated.add(label)
}

function countField<Key extends string>(
  label: string,
  key: Key,
  holder: (character: Character) => Record<NoInfer<Key>, number>,
  usual: number,
  aliases: string[],
): Field {
  return {
    label,
    aliases,
    holds: 'number',
    write: (character) => holder(character)[key],
    goesWithoutSaying: (character) => holder(character)[key] === usual,
    read(draft, text) {
      const tokens = trimMarks(tokenise(text), '.')
      const [number, extra] = tokens.filter(
        (token) => !isWord(token, 'level', 'levels', 'point', 'points', 'tokens'),
      )
      const unclear = `${label} is a whole number from 0 up, not ${cite(text)}.`
      if (number?.kind !== 'number' || extra?.kind === 'word') throw new Unplaced(unclear)
      if (extra || wholeNumber(number) < 0) throw new Misread(unclear)
      stateOnce(draft, label)
      holder(draft.character)[key] = withinLimit(wholeNumber(number), label)
    },
  }
}

/** `spellings` gives each choice the other words that people use for it. */
function choiceField<Key extends 'role' | 'initiativeFrom' | 'nature' | 'manifestation'>(
  label: string,
  key: Key,
  spellings: Record<Character[Key], string[]>,
  usual: (character: Character) => Character[Key],
): Field {
  const choices = Object.keys(spellings) as Character[Key][]
  return {
    label,
    aliases: [],
    holds: 'word',
    write: (character) => character[key],
    goesWithoutSaying: (character) => character[key] === usual(character),
    read(draft, text) {
      const typed = nameOf(trimMarks(tokenise(text), '.')).toLowerCase()
      const choice = choices.find((word) => word === typed || spellings[word].includes(typed))
      if (!choice) throw new Unplaced(`${label} is one of ${choices.join(', ')}, not ${cite(text)}.`)
      stateOnce(draft, label)
      draft.character[key] = choice
    },
  }
}

const FRESH = newVitals()
const vitalsOf = ({ vitals }: Character): Character['vitals'] => vitals

export const SPEED = countField('Speed', 'speed', (character) => character, 0, ['spd', 'speed boost'])
export const PRIMAL = countField('Primal', 'primal', vitalsOf, FRESH.primal, ['primal energy'])
export const CELESTIAL = countField('Celestial', 'celestial', vitalsOf, FRESH.celestial, ['celestial energy'])
export const KARMA = countField('Karma', 'karma', vitalsOf, FRESH.karma, ['karma tokens'])

export const ROLE = choiceField(
  'Role',
  'role',
  { player: ['pc', 'player character'], named: ['npc', 'named npc'], extra: ['extras'] },
  () => 'named',
)
export const INITIATIVE = choiceField(
  'Initiative',
  'initiativeFrom',
  { reaction: ['from reaction', 'prowess'], awareness: ['from awareness', 'awa'] },
  () => 'reaction',
)
export const NATURE = choiceField(
  'Nature',
  'nature',
  { human: [], kaiju: [], celestial: ['celestial being'], vehicle: [] },
  impliedNature,
)
export const MANIFESTATION = choiceField(
  'Manifestation',
  'manifestation',
  { transformed: ['transformation'], summoned: ['summoning'], possessing: ['possession'], permanent: [] },
  impliedManifestation,
)

const ANSWERS = new Map([
  ...['yes', 'y', 'true', 'x', '1', '✓'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
])
export const answerIn = (text: string): boolean | undefined =>
  ANSWERS.get(text.toLowerCase().replace(/[\s*_.]/g, ''))

export const HIDDEN: Field = {
  label: 'Hidden',
  aliases: [],
  holds: 'word',
  write: ({ secret }) => (secret ? 'yes' : ''),
  read(draft, text) {
    const secret = answerIn(text)
    if (secret === undefined) throw new Unplaced(`Hidden is yes or no, not ${cite(text)}.`)
    stateOnce(draft, 'Hidden')
    draft.character.secret = secret
  },
}

/** `Alias:` is not another label for it: people write a secret identity there, and players see this one. */
export const KNOWN_AS: Field = {
  label: 'Known as',
  aliases: [],
  holds: 'word',
  write: ({ alias }) => alias && writeName(alias),
  read(draft, text) {
    stateOnce(draft, 'Known as')
    draft.character.alias = nameOf(tokenise(text))
  },
}

export const PLAYER: Field = {
  label: 'Player',
  aliases: ['player name', 'player’s name', 'played by'],
  holds: 'word',
  write: ({ player }) => player && writeName(player),
  read(draft, text) {
    stateOnce(draft, 'Player')
    draft.character.player = fromJsonString(text) ?? text
  },
}

export const SKILLS: Field = {
  label: 'Skills',
  aliases: ['skill', 'skl'],
  holds: 'list',
  write: ({ skills }) => writeSkills(skills),
  read(draft, text, warn) {
    const entries = splitAt(trimMarks(tokenise(text), '.'), ',;').flatMap((part) => {
      if (part.some(({ kind }) => kind === 'number')) return scoreEntriesOf(part)
      warn(`The skill ${cite(textOf(part))} has no score.`, `Skill: ${textOf(part)}`)
      return []
    })
    // People list `Prowess(Swords) 16` among the skills too.
    const narrowedTrait = (entry: ScoreEntry): Trait | undefined =>
      entry.narrowed.length > 0 ? traitOf(entry) : undefined
    draft.lastScore =
      graftSkills(
        draft.skills,
        entries.filter((entry) => !narrowedTrait(entry)),
        warn,
      ) ?? null
    for (const entry of entries) {
      const trait = narrowedTrait(entry)
      if (trait) placeTrait(draft.small, trait, entry, warn)
      else if (traitOf(entry)) warn(`${cite(entry.name)} is among the skills, so it is read as a skill.`)
    }
  },
}

export const POWERS: Field = {
  label: 'Powers',
  aliases: ['power'],
  holds: 'list',
  write: ({ powers }) => powers.map(writePower).join('; '),
  read({ character }, text) {
    if (/^\d+$/.test(text)) throw new Unplaced(`${cite(text)} is not the name of a power.`)
    for (const power of readPowers(text)) checkList(character.powers.push(power), 'powers')
  },
}

export const TAGS: Field = {
  label: 'Tags',
  aliases: ['tag', 'keywords'],
  holds: 'list',
  write: ({ tags }) => tags.map(writeName).join(', '),
  read({ character }, text) {
    for (const tag of splitAt(trimMarks(tokenise(text), '.'), ',;'))
      checkList(character.tags.push(nameOf(tag)), 'tags')
  },
}
