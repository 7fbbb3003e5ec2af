import type { EditorView } from '@codemirror/view'
import { expect, type Locator, type Page } from '@playwright/test'

/** The Markdown editor with this label. `pressSequentially` and the keyboard type in it as in any field. */
export const editorOf = (page: Page, name = 'Note text') => page.getByRole('textbox', { name, exact: true })

/** Its Markdown, of which the page holds only what is in view, without the marks. This is `findFromDOM`'s way. */
export const textOf = (editor: Locator) =>
  editor.evaluate((content: HTMLElement & { cmTile: { root: { view: EditorView } } }) =>
    content.cmTile.root.view.state.doc.toString(),
  )

export const expectText = (editor: Locator, text: string) => expect.poll(() => textOf(editor)).toBe(text)

/** Replaces all of its text, as `fill` does for a field. */
export async function writeIn(editor: Locator, text: string) {
  await editor.press('ControlOrMeta+a')
  await (text ? editor.page().keyboard.insertText(text) : editor.press('Delete'))
}
