import { newCharacter, portraitIdsOf, type Character } from '../campaign/character'
import { playersKnow } from '../campaign/known'
import { settingsOf } from '../campaign/lookups'
import { newNote, type Note } from '../campaign/note'
import { typeOfFile, type Picture } from '../campaign/picture'
import { RecordSet } from '../campaign/record-set'
import { newSettings, type CampaignReader } from '../campaign/records'
import { CHARACTERS_FOLDER } from '../exchange/markdown/paths'
import { CATEGORY_NAMES } from '../notes/categories'
import { displayName, sheetOf } from '../rules/sheet'
import { Gate } from './gate'
import { markdownForPlayers } from './known-markdown'

/**
 * A campaign of only what the players know, built field by field and with every text through the gate. The GM's folders
 * and the names of picture files were never meant to be read, so notes go by category and pictures by number.
 */
export function knownCampaign(campaign: CampaignReader): CampaignReader {
  const gate = new Gate(campaign)
  const pictures = new Map<string, Picture>()
  function shown({ id, file, width, height, bytes }: Picture): Picture {
    const name = `Pictures/picture-${pictures.size + 1}.${typeOfFile(file)}`
    const picture = pictures.get(file) ?? { kind: 'picture', id, name, file, width, height, bytes }
    pictures.set(file, picture)
    return picture
  }
  const textOf = (text: string, fromId: string): string =>
    markdownForPlayers(text, { campaign, gate, fromId, shown })

  function knownNote({ id, name, category, body, pictureId, portraitId }: Note): Note {
    const picture = campaign.get('picture', pictureId ?? '')
    return newNote(id, {
      name: gate.pass(displayName({ name })),
      category,
      folder: CATEGORY_NAMES[category].many,
      known: true,
      body: textOf(body, id),
      pictureId: picture ? shown(picture).id : null,
      portraitId,
    })
  }

  /** Only the players' own have scores. An alias comes alone, since a face or a description would give the game away. */
  function knownCharacter(character: Character): (Note | Character)[] {
    const { id, portraitId, role, vitals, gear, eruptedAs } = character
    const alias = gate.aliasOf(character)
    const filed = { folder: CHARACTERS_FOLDER, known: true }
    if (alias !== null) return alias ? [newNote(id, { ...filed, name: gate.pass(alias) })] : []
    const description = textOf(character.description, id)
    if (role === 'player')
      return [
        newCharacter(id, {
          ...gate.pass({ ...sheetOf(character), vitals, gear, player: character.player }),
          description,
          portraitId,
          eruptedAs:
            eruptedAs && !eruptedAs.secret
              ? { name: gate.pass(eruptedAs.name), portraitId: eruptedAs.portraitId, secret: false }
              : null,
          known: true,
        }),
      ]
    return [newNote(id, { ...filed, name: gate.pass(displayName(character)), body: description, portraitId })]
  }

  const pages = [
    ...campaign.all('note').filter(playersKnow).map(knownNote),
    ...campaign.all('character').filter(playersKnow).flatMap(knownCharacter),
  ]
  const portraits = pages
    .flatMap((page) => (page.kind === 'character' ? portraitIdsOf(page) : (page.portraitId ?? [])))
    .flatMap((id) => campaign.get('portrait', id) ?? [])
  return new RecordSet([
    newSettings(gate.pass(settingsOf(campaign).name)),
    ...pages,
    ...pictures.values(),
    ...portraits,
  ])
}
