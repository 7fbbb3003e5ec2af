import type { Element } from 'hast'
import type { CampaignReader } from '../campaign/records'
import { drawnText } from '../notes/embeds'
import { withoutFrontMatter } from '../notes/front-matter'
import { propertiesOf, type Property } from '../notes/properties'
import { element, GM_TEXT, textNode, withLinksAsText, type NoteTree } from '../notes/tree'
import { linkText, withLinksInWords } from '../notes/wiki-links'

function tableOf(properties: Property[], campaign: CampaignReader): Element {
  const rows = properties.map(({ name, values }) =>
    element('tr', [
      element('th', [textNode(name)]),
      element('td', [textNode(withLinksInWords(values.join(', '), campaign))]),
    ]),
  )
  return element('table', [element('tbody', rows)], { className: ['properties', GM_TEXT] })
}

/** One of a record's texts for the GM's edition, with each link as words, and its properties as on the screen. */
export function textForGm(text: string, fromId: string, campaign: CampaignReader): NoteTree {
  const properties = propertiesOf(text)
  const drawn = drawnText(properties ? withoutFrontMatter(text) : text, fromId, 'gm', campaign)
  const tree = withLinksAsText(drawn, (link) => linkText(link, campaign))
  return properties?.length ? { ...tree, children: [tableOf(properties, campaign), ...tree.children] } : tree
}
