import { presentName, presentPortraitId, showsAsKaiju, type Figure } from '../encounter/appearance'
import { beingOf, type Character } from './character'

export interface PresentForm {
  /** The GM's name for them. */
  name: string
  portraitId: string | null
  /** Whether that is a kaiju with a name and a face of its own. */
  isKaiju: boolean
}

/** How a character looks now, outside a fight. A summoner stays themselves. */
export function presentFormOf(character: Character): PresentForm {
  const { eruptedAs, portraitId } = character
  const figure: Figure = { ...beingOf(character), eruptedAs, summonerId: null, renamed: null }
  return {
    name: presentName(figure),
    portraitId: presentPortraitId(figure, portraitId),
    isKaiju: showsAsKaiju(figure),
  }
}
