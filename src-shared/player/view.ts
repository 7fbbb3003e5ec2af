import { presentFormOf } from '../campaign/present-form'
import { mayBeShown } from '../campaign/note'
import type { ShownPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'
import { fightOf } from '../fights/current-fight'
import { drawnText } from '../notes/embeds'
import { openingOf } from '../notes/opening'
import { NO_TEXT, type NoteTree } from '../notes/tree'
import { pictureOfNote } from '../pictures/note-picture'
import { withPins, type ShownPins } from '../pictures/pins'
import type { Regions } from '../pictures/region'
import { displayName } from '../rules/sheet'
import { contestView, type ContestView } from './contest-view'
import type { Display } from './display'
import { fightView, type FightView } from './fight-view'
import { Gate, type KeptBack, type Passed } from './gate'
import { kaijuName } from './kaiju-name'
import { KNOWLEDGE, noteOrHandout } from '../night/knowledge'

type Subject =
  | { type: 'blank' }
  | FightView
  | ContestView
  | { type: 'portrait'; name: string; picture: string | null; description: NoteTree }
  | { type: 'handout'; title: string; picture: ShownPicture | string | null; body: NoteTree }

/** With the revealed pins of its pictures, if they have any. */
export type PlayerView = Subject & { pins?: ShownPins }

/** As the players' window is sent it: with where the GM has zoomed in on its pictures, if anywhere. */
export type SentView = PlayerView & { regions?: Regions }

type PictureOf = (id: string) => string | undefined

/** Built field by field from what the players may know, with the gate that it has yet to pass. */
function draftOf(campaign: CampaignReader, display: Display, pictureOf: PictureOf): [Subject, Gate] {
  const encounter = display.type === 'fight' ? campaign.get('encounter', display.encounterId) : undefined
  const fight = encounter && fightOf(campaign, encounter)
  const gate = new Gate(campaign, {
    fights: fight ? [fight] : [],
    allowed: 'allowed' in display ? display.allowed : [],
  })
  if (fight) return [fightView(campaign, encounter, fight, gate, pictureOf), gate]

  const contest = display.type === 'contest' && campaign.get('contest', display.contestId)
  if (contest) return [contestView(campaign, contest, gate), gate]

  const picture = (id: string | null): string | null => (id === null ? null : (pictureOf(id) ?? null))
  const character = display.type === 'portrait' && campaign.get('character', display.characterId)
  if (character) {
    const { isKaiju, portraitId } = presentFormOf(character)
    const face = { type: 'portrait', picture: picture(portraitId) } as const
    if (isKaiju) return [{ ...face, name: kaijuName(character, gate), description: NO_TEXT }, gate]
    // The GM has asked for this face, but not for a secret name or a description that would give it away.
    const alias = gate.aliasOf(character)
    const name = alias ?? displayName(character)
    const description =
      alias === null ? drawnText(openingOf(character.description), character.id, 'player', campaign) : NO_TEXT
    return [{ ...face, name, description }, gate]
  }

  const note = display.type === 'handout' ? noteOrHandout(campaign, display.noteId) : undefined
  if (!note || !mayBeShown(note)) return [{ type: 'blank' }, gate]
  return [
    {
      type: 'handout',
      title: displayName(note),
      picture: pictureOfNote(note, campaign) ?? picture(note.portraitId),
      // “What the players know” is exported from its view, and so stays whole.
      body: drawnText(
        note.id === KNOWLEDGE.id ? note.body : openingOf(note.body),
        note.id,
        'player',
        campaign,
      ),
    },
    gate,
  ]
}

/** All that the players' window is ever sent. `pictureOf` is for the GM's preview, whose campaign holds no portraits. */
export function playerView(
  campaign: CampaignReader,
  display: Display,
  pictureOf: PictureOf = (id) => campaign.get('portrait', id)?.dataUrl,
): Passed<PlayerView> {
  const [draft, gate] = draftOf(campaign, display, pictureOf)
  return gate.pass(withPins(draft, campaign, 'player'))
}

/** The secret names that are replaced in this display. */
export function keptBackFrom(campaign: CampaignReader, display: Display): KeptBack[] {
  const [draft, gate] = draftOf(campaign, display, () => undefined)
  gate.pass(withPins(draft, campaign, 'player'))
  return gate.keptBack
}
