import type { Armoury } from '../../campaign/armoury'
import { characterSchema, newCharacter, type Character } from '../../campaign/character'
import { checked } from '../../notation/checked'
import { cite, type Warn } from '../../notation/misread'
import {
  newNode,
  scoreIn,
  skillsOf,
  specialtiesOf,
  withinLimit,
  type ScoreNode,
} from '../../notation/score-tree'
import type { TypedWeapon } from '../../notation/weapons'
import { ENERGY_LIMITS } from '../../rules/kaiju'
import { hasGiantSize, UNARMED, WRESTLING } from '../../rules/profile'
import { allScores, findScore, sameName } from '../../rules/scores'
import {
  TRAITS,
  type Armor,
  type Form,
  type Manifestation,
  type Nature,
  type Rated,
  type Sheet,
  type Skill,
  type Trait,
} from '../../rules/sheet'

export interface FormDraft {
  /** Holds a node for each trait that has been mentioned. */
  traits: ScoreNode
  weapons: (TypedWeapon & { warn: Warn })[]
  armor: Partial<Armor>
  /** What a lone `Swords +3` narrows. */
  lastTrait: Trait | null
}

/** A character part way through being read, from lines or from cells. */
export interface Draft {
  armoury: Armoury
  /** The fields that are complete as soon as they are read. */
  character: Character
  /** The labels of the single-valued fields read so far. */
  stated: Set<string>
  small: FormDraft
  erupted: FormDraft | null
  skills: ScoreNode
  /** The score that was read last, which an indented line would narrow. */
  lastScore: ScoreNode | null
  notes: string[]
  description: string[]
}

const newRoot = (): ScoreNode => newNode('', () => undefined)
const newForm = (): FormDraft => ({ traits: newRoot(), weapons: [], armor: {}, lastTrait: null })

export function newDraft(id: string, name: string, armoury: Armoury): Draft {
  const character = newCharacter(id, { name })
  const parts = {
    small: newForm(),
    erupted: null,
    skills: newRoot(),
    lastScore: null,
    notes: [],
    description: [],
  }
  return { armoury, character, stated: new Set(), ...parts }
}

export function formIn(draft: Draft, erupted: boolean): FormDraft {
  return erupted ? (draft.erupted ??= newForm()) : draft.small
}

/** The nature that a sheet speaks for, where none is stated. */
export function impliedNature(character: Character): Nature {
  const { primal, celestial } = character.vitals
  if (hasGiantSize(character) || character.erupted) return 'kaiju'
  if (celestial > ENERGY_LIMITS.human.celestial[1]) return 'celestial'
  return primal > ENERGY_LIMITS.human.primal[1] || character.manifestation !== 'transformed'
    ? 'kaiju'
    : 'human'
}

/** A giant with one set of scores has no small form to go back to. */
export function impliedManifestation(sheet: Sheet): Manifestation {
  return hasGiantSize(sheet) && !sheet.erupted ? 'permanent' : 'transformed'
}

/** The sheet's own spelling of a score's name. */
export function spellingOf(name: string, names: readonly string[]): string {
  return names.includes(name)
    ? name
    : (names.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name)
}

/** A trait that is not mentioned is as in `unstated`. */
function finishForm(form: FormDraft, unstated: Form['traits'], skills: Skill[]): Form {
  const rate = (trait: Trait): Rated => {
    const node = form.traits.byName.get(trait.toLowerCase())
    if (!node) return unstated[trait]
    const score = node.number ? withinLimit(scoreIn(node.number), trait) : unstated[trait].score
    return { score, specialties: specialtiesOf(node, score) }
  }
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, rate(trait)])) as Form['traits']
  const scores = form.weapons.some(({ using }) => using) ? allScores({ traits, skills }) : []
  const names = scores.map(({ name }) => name)
  const weapons = form.weapons.map(({ weapon, using: typed, warn }) => {
    if (!typed || weapon.using === null) return weapon
    const { using } = weapon
    if (!findScore(scores, using) && ![WRESTLING, UNARMED].some((name) => sameName(name, using))) {
      warn(`There is no score called ${cite(using)}, so ${cite(weapon.name)} attacks with Prowess.`)
    }
    return typed === 'bare' ? { ...weapon, using: spellingOf(using, names) } : weapon
  })
  return { traits, weapons, armor: { body: 0, head: 0, ...form.armor } }
}

export function finish(draft: Draft): Character {
  const skills = skillsOf(draft.skills)
  const small = finishForm(draft.small, draft.character.traits, skills)
  const character: Character = {
    ...draft.character,
    ...small,
    skills,
    erupted: draft.erupted && finishForm(draft.erupted, small.traits, skills),
    notes: draft.notes.join('\n'),
    description: draft.description.join('\n'),
  }
  if (!draft.stated.has('Manifestation')) character.manifestation = impliedManifestation(character)
  if (!draft.stated.has('Nature')) character.nature = impliedNature(character)
  return checked(characterSchema, character)
}
