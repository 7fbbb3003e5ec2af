import { newCharacter, type Character } from '../campaign/character'
import { sheetFrom, type Outline } from '../library/outline'
import { newVitals, type Vitals } from '../rules/vitals'

type Details = Pick<Character, 'tags' | 'description'> &
  Partial<Pick<Character, 'eruptedAs' | 'trigger'>> & { notes?: string; vitals?: Partial<Vitals> }

export const sampleId = (name: string): string => `sample-${name.toLowerCase().replace(/\W+/g, '-')}`

export function person({
  tags,
  description,
  notes = '',
  eruptedAs = null,
  trigger = '',
  vitals,
  ...outline
}: Outline & Details): Character {
  const details = { tags, description, notes, eruptedAs, trigger, vitals: newVitals(vitals) }
  return newCharacter(sampleId(outline.name), { ...sheetFrom(outline), ...details })
}
