import type { CampaignReader } from '../campaign/records'
import { fightOf } from '../fights/current-fight'
import { displayName } from '../rules/sheet'
import { coversIn, openDescription } from './covers'
import type { Display } from './display'
import { fightView, type FightView } from './fight-view'
import { handoutBody } from './secrets'

export type PlayerView =
  | { type: 'blank' }
  | FightView
  | { type: 'portrait'; name: string; picture: string | null; description: string }
  | { type: 'handout'; title: string; picture: string | null; body: string }

/** The display follows each keystroke, and a link hides its name only once it is closed. */
const HALF_TYPED_LINK = /\[\[(?![^[\]\n]{1,400}\]\]|\[)[^[\n]*/g

const BLANK: PlayerView = { type: 'blank' }

/**
 * All that the players' window is ever sent, built field by field from what they may know.
 * `pictureOf` is for the GM's preview, whose campaign holds no portraits.
 */
export function playerView(
  campaign: CampaignReader,
  display: Display,
  pictureOf = (id: string): string | undefined => campaign.get('portrait', id)?.dataUrl,
): PlayerView {
  const picture = (id: string | null): string | null => (id === null ? null : (pictureOf(id) ?? null))
  switch (display.type) {
    case 'blank':
      return BLANK
    case 'fight': {
      const encounter = campaign.get('encounter', display.encounterId)
      const fight = encounter && fightOf(campaign, encounter)
      return fight ? fightView(campaign, encounter, fight, pictureOf) : BLANK
    }
    case 'portrait': {
      const character = campaign.get('character', display.characterId)
      if (!character) return BLANK
      // The GM has asked for this face, but not to give a secret name away with it.
      const { hidden, alias } = coversIn(campaign)(character)
      return {
        type: 'portrait',
        name: alias || (hidden ? '' : displayName(character)),
        picture: picture(character.portraitId),
        description: openDescription(character, { hidden, alias }),
      }
    }
    case 'handout': {
      const note = campaign.get('note', display.noteId)
      if (note?.category !== 'handout') return BLANK
      return {
        type: 'handout',
        title: displayName(note),
        picture: picture(note.portraitId),
        body: handoutBody({ ...note, body: note.body.replace(HALF_TYPED_LINK, '…') }, campaign),
      }
    }
  }
}
