import { cite, type Warn } from '../../notation/misread'
import type { Draft } from '../fields/draft'
import { exactTextIn, partedAtGmWords } from '../fields/gm-words'
import type { Prose } from '../fields/labels'

/** As in `Motive: revenge`. */
const OWN_LABEL = /^[*_]{0,2}\p{L}[\p{L} ]{0,20}[*_]{0,2}:/u

/** Sorts a block's free text. Players see the description, so whatever is in doubt goes to the notes. */
export class ProseReader {
  /** Where `>` lines go: to the description only straight under it. */
  private target: Prose = 'notes'
  /** Whether plain lines go there too. */
  isOpen = false
  /** A blank line has ended the description, and the GM has yet to be told. */
  private cutShort = false

  constructor(private readonly draft: Draft) {}

  get describes(): boolean {
    return this.target === 'description'
  }

  /** A label, and what follows it on its line. */
  start(prose: Prose, value: string, warn: Warn): void {
    this.close()
    this.target = prose
    this.isOpen = value === ''
    const exact = exactTextIn(value)
    if (exact !== null) this.draft[prose].push(exact)
    else if (value) this.add(value, warn)
  }

  /** The GM's own words, from here to the next label. */
  startSecret(text: string, warn: Warn): void {
    warn(`${cite(text)} is taken to be for the GM alone.`, text)
    this.close()
    this.isOpen = true
  }

  close(): void {
    this.target = 'notes'
    this.isOpen = false
    this.cutShort = false
  }

  blankLine(): void {
    if (!this.describes) return
    this.target = 'notes'
    this.isOpen = true
    this.cutShort = true
  }

  /** A plain line under the label. */
  goOn(text: string, warn: Warn): void {
    if (this.describes && OWN_LABEL.test(text)) this.startSecret(text, warn)
    else this.add(text, warn)
  }

  /** A line of text, which is kept exactly as far as any words for the GM alone. */
  add(text: string, warn: Warn): void {
    const parted = this.describes ? partedAtGmWords(text) : null
    if (!parted) return this.keep(text, warn)
    if (parted.shown) this.keep(parted.shown, warn)
    while (this.draft.description.at(-1) === '') this.draft.description.pop()
    this.startSecret(parted.secret, warn)
  }

  private keep(text: string, warn: Warn): void {
    if (this.cutShort) warn(`A blank line ends the description, so players do not see ${cite(text)}.`, text)
    else this.draft[this.target].push(text)
    this.cutShort = false
  }
}
