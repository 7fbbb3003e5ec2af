import type { Element, ElementContent, Root, Text } from 'hast'
import type { ShownPicture } from '../campaign/picture'
import type { WikiLink } from './wiki-links'

/** A note that has been read: plain data, with nothing in it that can run or load. */
export interface NoteTree extends Root {
  children: ElementContent[]
}

declare module 'hast' {
  interface ElementData {
    link?: WikiLink
    /** On an `img`, which never has an address of its own. */
    picture?: ShownPicture
  }
}

/** The class of all that is the GM's own. */
export const GM_TEXT = 'gm-text'

export const isGmText = ({ properties: { className } }: Element): boolean =>
  Array.isArray(className) && className.includes(GM_TEXT)

export const NO_TEXT: NoteTree = { type: 'root', children: [] }

export const textNode = (value: string): Text => ({ type: 'text', value })

export const element = (
  tagName: string,
  children: ElementContent[],
  properties: Element['properties'] = {},
): Element => ({ type: 'element', tagName, properties, children })

export const linkElement = (link: WikiLink): Element => ({ ...element('a', []), data: { link } })

/** A copy in which each element, innermost first, is what `change` makes of it. */
export function mapElements(
  { children }: NoteTree,
  change: (element: Element) => ElementContent | ElementContent[],
): NoteTree {
  const map = (nodes: ElementContent[]): ElementContent[] =>
    nodes.flatMap((node) =>
      node.type === 'element' ? change({ ...node, children: map(node.children) }) : { ...node },
    )
  return { type: 'root', children: map(children) }
}

/** Where nothing can be clicked, a link is only words. */
export const withLinksAsText = (tree: NoteTree, textOf: (link: WikiLink) => string): NoteTree =>
  mapElements(tree, (node) => {
    if (node.data?.link) return textNode(textOf(node.data.link))
    return node.tagName === 'a' ? node.children : node
  })

const INLINE = new Set('a b code del em i ins kbd mark s small span strong u'.split(' '))

/** The text nodes in reading order, with a line break of its own wherever the words do not run on. */
export function textNodesOf({ children }: NoteTree | Element): Text[] {
  return children.flatMap((node) => {
    if (node.type !== 'element') return node.type === 'text' ? node : []
    return INLINE.has(node.tagName)
      ? textNodesOf(node)
      : [textNode('\n'), ...textNodesOf(node), textNode('\n')]
  })
}

/** The lines that hold any words. */
export const linesOf = (node: NoteTree | Element): string[] =>
  textNodesOf(node)
    .map(({ value }) => value)
    .join('')
    .split('\n')
    .filter((line) => line.trim())

export const hasPictures = ({ children }: NoteTree | Element): boolean =>
  children.some((node) => node.type === 'element' && (node.tagName === 'img' || hasPictures(node)))

/** Whether it has neither words nor pictures. */
export const isBlank = (tree: NoteTree): boolean => linesOf(tree).length === 0 && !hasPictures(tree)
