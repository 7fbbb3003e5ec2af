import type { Extension } from '@codemirror/state'
import { EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view'
import { labelOf } from '@shared/notes/links'
import type { AddedPicture } from '../pictures/add-picture'
import { isPicture, pictureIn } from '../pictures/use-handed-picture'
import { notify } from '../state/notices'
import { nodeAround } from './dialect'
import type { Stretch } from './pen'
import { brings } from './stored-text'

interface Insertion {
  text: string
  records?: AddedPicture['records']
}

/** The places that something is still being read for, which move with any typing meanwhile. */
const waiting = ViewPlugin.define(() => ({
  places: new Set<Stretch>(),
  update({ changes }: ViewUpdate) {
    for (const place of this.places)
      Object.assign(place, { from: changes.mapPos(place.from), to: changes.mapPos(place.to) })
  },
}))

async function insertLater(
  view: EditorView,
  { from, to }: Stretch,
  reading: Promise<Insertion>,
): Promise<void> {
  const place = { from, to }
  view.plugin(waiting)?.places.add(place)
  try {
    const { text, records } = await reading
    if (!view.dom.isConnected) throw new Error('Nothing was added, as the text was closed meanwhile.')
    const changes = view.state.changes({ ...place, insert: text })
    const selection = { anchor: changes.mapPos(place.to, 1) }
    view.dispatch({
      changes,
      selection,
      scrollIntoView: true,
      userEvent: 'input.paste',
      annotations: brings.of({ records }),
    })
  } catch (error) {
    notify((error as Error).message, 'warning')
  } finally {
    view.plugin(waiting)?.places.delete(place)
  }
}

/** Each on a line of its own. */
async function readPictures(files: File[], view: EditorView, at: number): Promise<Insertion> {
  const gap = view.state.doc.lineAt(at).from === at ? '' : '\n'
  const { addPicture } = await import('../pictures/add-picture')
  const added: AddedPicture[] = []
  for (const file of files) {
    const name = labelOf(file).replace(/[#/]/g, '-')
    added.push(
      await addPicture(
        file,
        added.map(({ picture }) => picture),
        name,
      ),
    )
  }
  const embeds = added.map(({ picture }) => `![[${picture.name}]]\n`)
  return { text: gap + embeds.join(''), records: added.flatMap(({ records }) => records) }
}

/** Without any of these, as from a code editor, the plain text is the better copy. */
const FORMATTING = /<(?:h[1-6]|[uo]l|table|blockquote|strong|em|[abi])[\s>]|mso-list/i
/** The converter would take many seconds over more. */
const LONGEST_HTML = 5_000_000

async function readHtml(html: string): Promise<Insertion> {
  const { markdownOfHtml } = await import('@shared/notes/from-html')
  return { text: markdownOfHtml(html) }
}

function paste(event: ClipboardEvent, view: EditorView): boolean {
  const { main } = view.state.selection
  const [picture, html = ''] = [pictureIn(event), event.clipboardData?.getData('text/html')]
  const files = [...(event.clipboardData?.files ?? [])]
  if (picture || (files.length > 1 && files.every(isPicture) && !html))
    void insertLater(view, main, readPictures(files, view, main.from))
  else if (
    FORMATTING.test(html) &&
    html.length <= LONGEST_HTML &&
    !nodeAround(view.state, main.from, 'FencedCode')
  )
    void insertLater(view, main, readHtml(html))
  else return false
  return true
}

function drop(event: DragEvent, view: EditorView): boolean {
  const { dataTransfer, clientX: x, clientY: y } = event
  const files = [...(dataTransfer?.files ?? [])]
  if (files.length === 0) return false
  if (files.every(isPicture)) {
    const at = view.state.doc.lineAt(view.posAtCoords({ x, y }, false)).to
    void insertLater(view, { from: at, to: at }, readPictures(files, view, at))
  } else {
    // Other files are for Import, as anywhere in the window. CodeMirror would write them into the text.
    view.dom.parentElement?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  }
  return true
}

export const pasting: Extension = [waiting, EditorView.domEventHandlers({ paste, drop })]
