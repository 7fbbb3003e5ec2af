import { itemsOf, typedItems } from '../../library/gear'
import { withoutForumTags } from '../../notation/markup'
import { cite, type Warn } from '../../notation/misread'
import { isNothing, quote } from '../../notation/names'
import { fromJsonString } from '../../notation/tokens'
import { sameName } from '../../rules/scores'
import type { Draft } from './draft'
import type { Field } from './field'
import { partedAtGmWords } from './gm-words'

const WORD = String.raw`[\p{L}\d][\p{L}\p{M}\d]*`
const WORDS = `${WORD}(?:[ '’-]${WORD})*`
const PLAIN = new RegExp(String.raw`^(?:${WORDS}(?: \(${WORDS}\))?|\[\[${WORDS}\]\])$`, 'u')

function writeItem(item: string): string {
  const isPlain =
    PLAIN.test(item) && !isNothing(item) && withoutForumTags(item) === item && !partedAtGmWords(item)
  return isPlain ? item : quote(item)
}

function readItems({ armoury }: Draft, text: string, warn: Warn): string[] {
  const items: string[] = []
  const typed = typedItems(text)
  for (const [place, item] of typed.entries()) {
    const exact = fromJsonString(item)
    // A player's own sheet lists their gear.
    const parted = exact === null ? partedAtGmWords(item) : null
    if (parted) {
      const secret = [parted.secret, ...typed.slice(place + 1)].join(', ')
      warn(`${cite(secret)} is taken to be for the GM alone.`, secret)
      return parted.shown ? [...items, parted.shown] : items
    }
    if ([...armoury.weapons, ...armoury.armors].some(({ name }) => sameName(name, item)))
      warn(`${cite(item)} is listed as gear. To count in a fight, it goes under Weapons or Armor.`)
    items.push(exact ?? item)
  }
  return items
}

export const GEAR: Field = {
  label: 'Gear',
  aliases: ['equipment', 'inventory', 'possessions', 'items'],
  holds: 'list',
  write: ({ gear }) => itemsOf(gear).map(writeItem).join('; '),
  read(draft, text, warn) {
    const { character } = draft
    character.gear = [...itemsOf(character.gear), ...readItems(draft, text, warn)].join('\n')
  },
}
