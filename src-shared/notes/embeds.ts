import type { Element, ElementContent } from 'hast'
import { playersKnow } from '../campaign/known'
import { mayBeShown } from '../campaign/note'
import { shownPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'
import { withoutFrontMatter } from './front-matter'
import { sectionOf } from './headings'
import { noteTree, type Audience } from './markdown'
import { pageById } from './pages'
import { pictureFor, targetOf } from './resolve'
import { element, GM_TEXT, linkElement, mapElements, type NoteTree } from './tree'
import { headingIn, type WikiLink } from './wiki-links'

/** Notes that embed each other many times over would otherwise have no end. Past these, an embed is only a link. */
const MOST = { depth: 4, embeds: 100, letters: 500_000 }
const TREES_KEPT = 20

const trees: Record<Audience, Map<string, NoteTree>> = { gm: new Map(), player: new Map() }

/** A note on show is looked at after every change to the campaign, and is slow to read. */
function treeOf(text: string, audience: Audience): NoteTree {
  const kept = trees[audience]
  const tree = kept.get(text) ?? noteTree(text, audience)
  kept.delete(text)
  kept.set(text, tree)
  if (kept.size > TREES_KEPT) kept.delete(kept.keys().next().value ?? '')
  return tree
}

/** A paragraph cannot hold a block, so it is split around each. */
function splitAround(paragraph: Element, isBlock: (node: ElementContent) => boolean): ElementContent[] {
  const runs: ElementContent[][] = [[]]
  for (const node of paragraph.children) {
    if (isBlock(node)) runs.push([node], [])
    else runs.at(-1)?.push(node)
  }
  return runs
    .filter((run) => run.some((node) => node.type !== 'text' || node.value.trim()))
    .flatMap((run) => (run.some(isBlock) ? run : { ...paragraph, children: run }))
}

const isEmbed = (node: ElementContent): boolean => node.type === 'element' && node.tagName === 'blockquote'

/** The `300` of `![[x.png|300]]`, `![[x.png|300x200]]` or `![A map|300](x.png)`. */
const WIDTH = /(?:^|\|)\s*([1-9]\d{0,4})(?:x\d+)?\s*$/

/** The players get no words with it, as a file's name may be a secret. */
function pictured(link: WikiLink, audience: Audience, campaign: CampaignReader): Element | null {
  const picture = pictureFor(link, campaign)
  if (!picture) return null
  const words = link.words ?? ''
  const width = Number(WIDTH.exec(words)?.[1] ?? picture.width)
  const alt = audience === 'gm' ? words.replace(WIDTH, '').trim() || picture.name : ''
  return { ...element('img', [], { width, alt }), data: { picture: shownPicture(picture) } }
}

/**
 * A record's text as it is drawn: each link knows where it stands, and each embedded note or picture is in its place.
 * The players get only the notes that they know, and the result has still to pass the gate.
 */
export function drawnText(
  text: string,
  fromId: string,
  audience: Audience,
  campaign: CampaignReader,
): NoteTree {
  const left = { ...MOST }
  const host = pageById(campaign, fromId)
  // In a text that is all the GM's, no one embed is more so than the rest.
  const mayReachPlayers = host?.kind === 'note' ? mayBeShown(host) : host?.kind === 'character'

  function embedded(link: WikiLink, above: string[]): Element | null {
    const note = targetOf(link, campaign)
    if (note?.kind !== 'note' || (audience === 'player' && !playersKnow(note))) return null
    const heading = headingIn(link, note)
    const place = `${note.id}#${heading}`
    if (above.includes(place) || above.length > MOST.depth || left.embeds-- <= 0) return null
    if (note.body.length > left.letters) return null
    left.letters -= note.body.length
    const whole = treeOf(audience === 'gm' ? withoutFrontMatter(note.body) : note.body, audience)
    const part = heading ? sectionOf(whole, heading) : whole
    if (!part) return null
    const title = linkElement({ ...link, words: undefined, embed: false })
    return element(
      'blockquote',
      [
        element('p', [title], { className: ['aside-title'] }),
        ...drawn(part, note.id, [...above, place]).children,
      ],
      { className: ['aside', 'embed', ...(mayReachPlayers && !playersKnow(note) ? [GM_TEXT] : [])] },
    )
  }

  function drawn(tree: NoteTree, id: string, above: string[]): NoteTree {
    return mapElements(tree, (node) => {
      if (node.tagName === 'p' && node.children.some(isEmbed)) return splitAround(node, isEmbed)
      if (!node.data?.link) return node
      const link = { ...node.data.link, fromId: id }
      return (
        (link.embed && (pictured(link, audience, campaign) ?? embedded(link, above))) || linkElement(link)
      )
    })
  }

  return drawn(treeOf(text, audience), fromId, [`${fromId}#`])
}
