import type { ReactNode } from 'react'
import Markdown, { type Components } from 'react-markdown'
import { asNote } from '../notes/markdown'

/** The note's name is the first heading, so its own headings start below that. */
const COMPONENTS: Components = {
  h1: 'h2',
  a: ({ children }) => children,
  img: ({ alt }) => alt,
}

/** A note for paper or for the players' screen: HTML stays text, and nothing links or loads. */
export function InertMarkdown({ text }: { text: string }): ReactNode {
  return <Markdown components={COMPONENTS} {...asNote(text)} />
}
