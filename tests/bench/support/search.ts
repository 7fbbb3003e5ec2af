import { repeated, type Series } from './series'

/** A tag, a skill, words from the notes and a misspelt name, each typed into the library's search and rubbed out. */
export function searching(size: number): Series {
  const keys = ['guard', 'sword', 'a debt', 'marai'].flatMap((text) => [
    ...text,
    ...repeated('Backspace', text.length),
  ])
  return { work: 'A search keystroke', size, keys, changes: ':focus, .library-count, [aria-posinset="1"]' }
}
