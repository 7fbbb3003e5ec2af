import type { Element } from 'hast'
import { toJsxRuntime } from 'hast-util-to-jsx-runtime'
import type { ComponentType, JSX, ReactNode } from 'react'
import { Fragment, jsx, jsxs } from 'react/jsx-runtime'
import type { NoteTree } from './tree'

type Tags = JSX.IntrinsicElements

/** What to draw in place of a tag. */
export type NoteComponents = {
  [Tag in keyof Tags]?: keyof Tags | ComponentType<Tags[Tag] & { node?: Element }>
}

const COMPONENTS: NoteComponents = {
  // The note's name is the first heading.
  h1: 'h2',
  input: ({ checked }) => (
    <span className={checked ? 'task done' : 'task'} role="img" aria-label={checked ? 'Done' : 'To do'} />
  ),
}

export function NoteBody({ tree, components }: { tree: NoteTree; components?: NoteComponents }): ReactNode {
  const all = { ...COMPONENTS, ...components }
  return toJsxRuntime(tree, { Fragment, jsx, jsxs, components: all, passNode: true }) as ReactNode
}
