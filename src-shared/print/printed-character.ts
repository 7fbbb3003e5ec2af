import type { Character } from '../campaign/character'
import { runningFights } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import { drawnText } from '../notes/embeds'
import { NO_TEXT, type NoteTree } from '../notes/tree'
import { withLinksInWords } from '../notes/wiki-links'
import type { Being } from '../rules/kaiju'
import { displayName, sheetOf } from '../rules/sheet'
import type { DamageState } from '../rules/wreckage'
import { textForGm } from './printed-text'

/** All of a character that an edition may print. */
export interface PrintedCharacter {
  name: string
  /** A data URL. */
  portrait: string | null
  description: NoteTree
  /** Null where the reader may not see the scores. */
  being: Being | null
  /** The erupted form's own name and portrait, where it has either and the reader may know whose they are. */
  kaiju?: { name: string; portrait: string | null }
  /** What sets a kaiju off. */
  trigger?: string
  /** A vehicle's, in a running fight. */
  damage?: DamageState
  player: string
  /** One thing on a line. */
  gear: string
  tags: string[]
  notes: NoteTree
}

export function portraitUrl(campaign: CampaignReader, portraitId: string | null): string | null {
  return (portraitId !== null && campaign.get('portrait', portraitId)?.dataUrl) || null
}

function kaijuOf(campaign: CampaignReader, { eruptedAs }: Character): PrintedCharacter['kaiju'] {
  return eruptedAs
    ? { name: eruptedAs.name.trim(), portrait: portraitUrl(campaign, eruptedAs.portraitId) }
    : undefined
}

export function forGm(campaign: CampaignReader, character: Character): PrintedCharacter {
  return {
    name: displayName(character),
    portrait: portraitUrl(campaign, character.portraitId),
    description: textForGm(character.description, character.id, campaign),
    being: { sheet: sheetOf(character), vitals: character.vitals },
    damage: runningFights(campaign)
      .get(character.id)?.[0]
      ?.fight?.fighters.find(({ characterId }) => characterId === character.id)?.damage,
    player: character.player,
    gear: withLinksInWords(character.gear, campaign),
    kaiju: kaijuOf(campaign, character),
    trigger: character.trigger,
    tags: character.tags,
    notes: textForGm(character.notes, character.id, campaign),
  }
}

/** An alias comes alone, since a face or a description would give the game away. */
export function forPlayers(
  campaign: CampaignReader,
  character: Character,
  alias: string | null,
): PrintedCharacter {
  const name = alias ?? displayName(character)
  const isOwnSheet = character.role === 'player' && !alias
  return {
    name,
    portrait: alias ? null : portraitUrl(campaign, character.portraitId),
    description: alias ? NO_TEXT : drawnText(character.description, character.id, 'player', campaign),
    being:
      character.role === 'player'
        ? { sheet: { ...sheetOf(character), name }, vitals: character.vitals }
        : null,
    player: isOwnSheet ? character.player : '',
    gear: isOwnSheet ? character.gear : '',
    kaiju:
      character.role === 'player' && !alias && !character.eruptedAs?.secret
        ? kaijuOf(campaign, character)
        : undefined,
    tags: [],
    notes: NO_TEXT,
  }
}
