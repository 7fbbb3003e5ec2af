import { cite, Misread, type Warn } from '../../notation/misread'
import { traitNamed } from '../../notation/names'
import type { ScoreEntry } from '../../notation/score-entries'
import { childNamed, graft, isOffset, pathOf, scoreIn, type ScoreNode } from '../../notation/score-tree'
import { MUNDANE_LIMIT, ruleSpecialty, sameName } from '../../rules/scores'
import { TRAITS, type Trait } from '../../rules/sheet'
import type { Draft, FormDraft } from './draft'

export const traitOf = ({ name, quoted }: ScoreEntry): Trait | undefined =>
  quoted ? undefined : traitNamed(name)

/** A trait's name with a letter or two swapped, dropped or changed. */
export function resembledTrait(name: string): Trait | undefined {
  const word = name.toLowerCase()
  return TRAITS.find((trait) => {
    const right = trait.toLowerCase()
    let same = 0
    while (same < right.length && word[same] === right[same]) same++
    for (let back = 1; same < right.length && word.at(-back) === right.at(-back); back++) same++
    return same >= 4 && Math.max(word.length, right.length) - same <= 2
  })
}

export function placeTrait(form: FormDraft, trait: Trait, entry: ScoreEntry, warn: Warn): ScoreNode {
  const { narrowed } = entry
  if (narrowed.length === 0 && entry.number) {
    if (childNamed(form.traits, trait)?.number)
      throw new Misread(`${trait} is given twice for one character.`)
    if (entry.number.key === '+') throw new Misread(`${trait} needs a score, such as 13, not an offset.`)
    if (entry.number.key === '-' && scoreIn(entry.number) < 0) warn(`${trait} is below 0.`)
  }
  form.lastTrait = trait
  return graft(form.traits, [trait, ...narrowed], entry, warn)
}

/** An entry of a list of specialties: `Prowess(Swords) 16`, `Firearms(Pistols) 12`, or a name alone. */
export function placeSpecialty(draft: Draft, form: FormDraft, entry: ScoreEntry, warn: Warn): ScoreNode {
  const trait = traitOf(entry)
  if (trait) return placeTrait(form, trait, entry, warn)
  if (entry.narrowed.length > 0) return graft(draft.skills, pathOf(entry), entry, warn)
  const home = ruleSpecialty(entry.name)?.trait
  if (!home) warn(`${cite(entry.name)} names no trait, so it is read as a specialty of Prowess.`)
  return graft(form.traits, [home ?? 'Prowess', entry.name], entry, warn)
}

/** An entry on a line of its own: a trait, a skill, or an offset from the trait before. */
export function placeScore(draft: Draft, form: FormDraft, entry: ScoreEntry, warn: Warn): ScoreNode {
  const trait = traitOf(entry)
  if (trait) return placeTrait(form, trait, entry, warn)
  const { name, number, narrowed } = entry
  if (narrowed.length === 0 && isOffset(number)) {
    const isWeapon = draft.armoury.weapons.some((weapon) => sameName(weapon.name, name))
    const parent = form.lastTrait ?? 'Prowess'
    const home = ruleSpecialty(name)?.trait ?? (isWeapon ? 'Prowess' : undefined)
    if (!form.lastTrait)
      warn(`No trait stands before ${cite(name)}, so it is read as a specialty of Prowess.`)
    else if (home && home !== parent) {
      warn(`${cite(name)} narrows ${parent}, the trait before it. Write ${home}(${name}) if that was meant.`)
    }
    return graft(form.traits, [parent, name], entry, warn)
  }
  const resembled = resembledTrait(name)
  if (resembled) warn(`${cite(name)} is read as a skill. Is it ${resembled}, misspelt?`)
  else if (narrowed.length === 0 && number && scoreIn(number) > MUNDANE_LIMIT) {
    warn(`${cite(name)} is read as a skill, though ${scoreIn(number)} is off the scale.`)
  }
  return graft(draft.skills, pathOf(entry), entry, warn)
}
