import type { Character } from '../../campaign/character'
import { STANDARD_ARMOURY } from '../../campaign/standard-armoury'
import { readArmor, writeArmor } from '../../notation/armor'
import { checkList } from '../../notation/import-limits'
import { cite, Misread } from '../../notation/misread'
import { readScoreEntries } from '../../notation/score-entries'
import { runOnDoubt } from '../../notation/score-tree'
import { readWeapons } from '../../notation/weapons'
import { writeSpecialtyPaths } from '../../notation/write-scores'
import { writeWeapon } from '../../notation/write-weapon'
import type { Stock } from '../../rules/armoury'
import { allScores } from '../../rules/scores'
import { TRAITS, type Armor, type Form, type Trait } from '../../rules/sheet'
import { formIn, spellingOf, type FormDraft } from './draft'
import type { Field } from './field'
import { placeSpecialty, placeTrait } from './place-scores'

interface FormFields {
  traits: Record<Trait, Field>
  specialties: Field
  weapons: Field
  armor: Field
  /** Read only, for tables that give body and head a column each. */
  armorParts: Field[]
}

function addArmor(form: FormDraft, armor: Partial<Armor>): void {
  if (Object.keys(armor).some((part) => part in form.armor)) {
    throw new Misread('Armor is given twice for one character.')
  }
  Object.assign(form.armor, armor)
}

function writeWeapons(form: Form, { skills }: Character, armoury: Stock = STANDARD_ARMOURY): string {
  const names =
    form.weapons.length > 0 ? allScores({ traits: form.traits, skills }).map(({ name }) => name) : []
  const written = form.weapons.map((weapon) => {
    const keepSpelling = weapon.using !== null && spellingOf(weapon.using, names) !== weapon.using
    return writeWeapon(weapon, { keepSpelling, armoury })
  })
  return written.join('; ')
}

/** The fields that a kaiju has twice. */
function formFields(erupted: boolean): FormFields {
  const prefix = erupted ? 'Erupted ' : ''
  const formOf = (character: Character): Form | null => (erupted ? character.erupted : character)
  const named = (label: string, ...aliases: string[]): Pick<Field, 'label' | 'aliases'> => ({
    label: prefix + label,
    aliases: aliases.map((alias) => prefix.toLowerCase() + alias),
  })
  const writing =
    (write: (form: Form, character: Character, armoury?: Stock) => string | number): Field['write'] =>
    (character, armoury) => {
      const form = formOf(character)
      return form ? write(form, character, armoury) : ''
    }

  const traitField = (trait: Trait): Field => ({
    ...named(trait),
    holds: 'number',
    write: writing((form) => form.traits[trait].score),
    read(draft, text, warn) {
      const scored = /^[^(]*\(.*\)$|^[-+−–]?\d+(?:\.\d+)?$|^\d+ ?(?:-?>|→)/s.test(text.slice(0, 20_000))
      const [entry, extra] = scored ? readScoreEntries(`${trait}: ${text}`) : []
      if (!entry?.number || extra) throw new Misread(`${cite(text)} is not a whole number.`)
      placeTrait(formIn(draft, erupted), trait, entry, warn)
    },
  })
  const armorPart = (part: keyof Armor): Field => ({
    ...named(`${part} armor`, `${part} armour`, `armor ${part}`, `armour ${part}`),
    holds: 'number',
    write: () => '',
    read: (draft, text, warn) => addArmor(formIn(draft, erupted), readArmor(`${text} ${part}`, [], warn)),
  })

  return {
    traits: Object.fromEntries(TRAITS.map((trait) => [trait, traitField(trait)])) as Record<Trait, Field>,
    specialties: {
      ...named(
        'Specialties',
        'specialty',
        'specialities',
        'speciality',
        'specializations',
        'specialisations',
        'specs',
        'spec',
      ),
      holds: 'list',
      write: writing((form) => writeSpecialtyPaths(form.traits)),
      read(draft, text, warn) {
        for (const entry of readScoreEntries(text)) {
          if (entry.runsOn) warn(runOnDoubt(entry))
          draft.lastScore = placeSpecialty(draft, formIn(draft, erupted), entry, warn)
        }
      },
    },
    weapons: {
      ...named('Weapons', 'weapon', 'weap', 'wpns', 'wpn', 'attacks'),
      holds: 'list',
      write: writing(writeWeapons),
      read(draft, text, warn) {
        for (const typed of readWeapons(text, draft.armoury, warn)) {
          if (!typed.rated)
            warn(`${cite(typed.weapon.name)} is not in the armory. It is rated STR+0 for now.`)
          checkList(formIn(draft, erupted).weapons.push({ ...typed, warn }), 'weapons')
        }
      },
    },
    armor: {
      ...named('Armor', 'armour', 'arm'),
      holds: 'list',
      write: writing(({ armor }) => (armor.body || armor.head ? writeArmor(armor) : '')),
      read(draft, text, warn) {
        const armor = readArmor(text, draft.armoury.armors, warn)
        addArmor(formIn(draft, erupted), armor)
      },
    },
    armorParts: [armorPart('body'), armorPart('head')],
  }
}

export const SMALL = formFields(false)
export const ERUPTED = formFields(true)
