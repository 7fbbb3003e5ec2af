import type { Saved } from '@shared/ipc/desktop-calls'
import type { Theme } from '@shared/ipc/preferences'
import type { SentView } from '@shared/player/view'
import type { CampaignHost } from '../host'
import type { Printer } from '../print/printer'

/** Where the GM wants a file to go. */
export interface SaveTarget {
  write(bytes: Uint8Array): Promise<Saved>
}

/** The last resort, where nothing can make a PDF: the GM saves one from the browser's print dialog. */
export interface PrintDialog {
  showPrintDialog(html: string): void
}

export interface PlayerWindow {
  screens(): { id: number; name: string }[]
  /** Null opens an ordinary window. */
  open(screenId: number | null): void | Promise<void>
  close(): void
  isOpen(): boolean
  show(view: SentView): void
  /** Calls back when its page is ready for a view, and when it closes. */
  watch(listener: () => void): void
}

/** All that the handlers need from whatever runs them: Electron, or the browser fallback. */
export interface Host extends CampaignHost {
  name: 'electron' | 'browser'
  printer: Printer | PrintDialog
  playerWindow: PlayerWindow
  /** Null where the GM cancels. */
  pickTarget(fileName: string): Promise<SaveTarget | null>
  /** Asks the GM to name a new folder; null where they cancel. The fallback has `download` instead. */
  pickFolder?(name: string): Promise<string | null>
  /** Gives the theme to what is not the page: menus, dialogs and the empty window. A browser keeps its own. */
  showTheme?(theme: Theme): void
  /** The system's ISO 3166 code, or empty. The packaged app's own language is always English, and tells nothing. */
  country?(): string
  /** A page that is in a browser already opens a tab itself. */
  openInBrowser?(address: string): Promise<void>
}
