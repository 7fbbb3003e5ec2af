import type { EditorView } from '@codemirror/view'
import type { Span } from '@shared/notes/gm-spans'
import { wikiLinksIn } from '@shared/notes/wiki-links'
import { memo, useEffect, type MouseEvent, type ReactNode } from 'react'
import { Guard } from '../ui/Guard'
import { onDemand } from '../ui/on-demand'
import { blocks } from './blocks'
import { NoteLink } from './NoteLink'
import type { Piece } from './portals'
import type { Block } from './structure'
import { tasksIn, tickAt } from './tasks'
import { BlockActions } from './BlockActions'

const DrawnText = onDemand(() => import('./DrawnText'))
const Properties = onDemand(() => import('./Properties'))

interface DrawnPieceProps extends Piece {
  view: EditorView
  element: HTMLElement
  fromId: string
}

function rangeOf(view: EditorView, element: HTMLElement): Span {
  const start = view.posAtDOM(element)
  return { start, end: view.state.field(blocks).all.iter(start).to }
}

/** How far into a block's Markdown a point of its drawing is: the words before the point are found in turn. */
function offsetOf(source: string, block: Element, { clientX, clientY }: MouseEvent): number {
  const point = document.caretRangeFromPoint(clientX, clientY)
  if (!point || !block.contains(point.startContainer)) return 0
  const [next = ''] =
    /^[\p{L}\p{N}]+/u.exec(point.startContainer.textContent?.slice(point.startOffset) ?? '') ?? []
  point.setStart(block, 0)
  const texts = document.createTreeWalker(point.cloneContents(), NodeFilter.SHOW_TEXT)
  let offset = 0
  while (texts.nextNode())
    for (const word of texts.currentNode.textContent?.match(/[\p{L}\p{N}]+/gu) ?? [])
      if (source.includes(word, offset)) offset = source.indexOf(word, offset) + word.length
  return Math.max(offset, source.indexOf(next, offset))
}

function DrawnBlock({
  view,
  element,
  kind,
  source,
  fromId,
}: DrawnPieceProps & Pick<Block, 'kind'>): ReactNode {
  const range = (): Span => rangeOf(view, element)
  useEffect(() => {
    const resizes = new ResizeObserver(() => view.requestMeasure())
    resizes.observe(element)
    return () => resizes.disconnect()
  }, [view, element])

  function open(event: MouseEvent): void {
    const target = event.target as Element
    // A link's card is outside the block, though its events pass through here.
    if (event.button !== 0 || !element.contains(target) || target.closest('button, input')) return
    event.preventDefault()
    const { start, end } = range()
    const anchor = start + offsetOf(view.state.sliceDoc(start, end), element, event)
    view.dispatch({ selection: { anchor }, userEvent: 'select.pointer' })
    view.focus()
  }

  function tick({ target }: MouseEvent): void {
    const boxes: EventTarget[] = [...element.querySelectorAll('.task-box:not(.embed *)')]
    if (!boxes.includes(target)) return
    const brackets = tasksIn(view.state, range())
    // A box that is written as HTML, or a task in a comment, puts the two out of step.
    const bracket = brackets.length === boxes.length ? brackets[boxes.indexOf(target)] : undefined
    if (bracket !== undefined) tickAt(view, bracket)
  }

  return (
    <div className="md-block" onMouseDown={open} onClick={tick}>
      {kind === 'properties' ? (
        <Properties text={source} fromId={fromId} />
      ) : (
        <DrawnText text={source} fromId={fromId} within="block" />
      )}
      <div className="md-actions">
        <BlockActions {...{ kind, source, fromId, view, range }} />
      </div>
    </div>
  )
}

/** What is in one of the editor's widgets. */
export const DrawnPiece = memo(function DrawnPiece(props: DrawnPieceProps): ReactNode {
  const { kind, source, fromId } = props
  if (kind)
    return (
      <Guard name="This part of the text">
        <DrawnBlock {...props} kind={kind} />
      </Guard>
    )
  // The commonest piece by far needs no parser.
  const [link] = source.startsWith('[[') ? wikiLinksIn(source) : []
  return link ? (
    <NoteLink link={{ ...link, fromId }} />
  ) : (
    <DrawnText text={source} fromId={fromId} within="line" />
  )
})
