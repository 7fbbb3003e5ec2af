import { STANDARD_ARMOURY } from '../campaign/standard-armoury'
import {
  AVERAGE_SCORE,
  newSheet,
  TRAITS,
  type Form,
  type Rated,
  type Sheet,
  type Trait,
} from '../rules/sheet'

/** A score alone, or with the full scores of its specialties: `[15, { Swords: 16 }]`. */
type Figure = number | readonly [score: number, specialties: { readonly [name: string]: Figure }]

interface FormOutline {
  /** In the order of `TRAITS`. */
  traits: readonly [Figure, Figure, Figure, Figure, Figure, Figure]
  /** From the standard armoury: `'Sword'`, or `'Revolver using Firearms'`. */
  weapons?: readonly string[]
  armor?: string
}

/** The short way in which the sample campaign and the standard archetypes write a sheet. */
export interface Outline
  extends
    FormOutline,
    Partial<Pick<Sheet, 'role' | 'speed' | 'initiativeFrom' | 'nature' | 'manifestation' | 'powers'>> {
  name: string
  skills?: { readonly [name: string]: Figure }
  erupted?: FormOutline
}

function ratedFrom(figure: Figure): Rated {
  const [score, narrower] = typeof figure === 'number' ? [figure, {}] : figure
  const specialties = Object.entries(narrower).map(([name, own]) => {
    const rated = ratedFrom(own)
    return { name, offset: rated.score - score, specialties: rated.specialties }
  })
  return { score, specialties }
}

function stocked<T extends { name: string }>(shelf: readonly T[], name: string | undefined): T {
  const found = shelf.find((each) => each.name === name)
  if (!found) throw new Error(`The standard armory has no ${name}.`)
  return found
}

function formFrom({ traits, weapons = [], armor }: FormOutline): Form {
  const { body, head } = armor ? stocked(STANDARD_ARMOURY.armors, armor) : { body: 0, head: 0 }
  const rated = TRAITS.map((trait, index) => [trait, ratedFrom(traits[index] ?? AVERAGE_SCORE)])
  return {
    traits: Object.fromEntries(rated) as Record<Trait, Rated>,
    weapons: weapons.map((entry) => {
      const [name, using = null] = entry.split(' using ')
      return { ...stocked(STANDARD_ARMOURY.weapons, name), using }
    }),
    armor: { body, head },
  }
}

export function sheetFrom({ skills = {}, erupted, ...rest }: Outline): Sheet {
  return newSheet({
    ...rest,
    ...formFrom(rest),
    skills: Object.entries(skills).map(([name, figure]) => ({ name, ...ratedFrom(figure) })),
    erupted: erupted ? formFrom(erupted) : null,
  })
}
