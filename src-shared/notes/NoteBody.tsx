import type { Element } from 'hast'
import { toJsxRuntime } from 'hast-util-to-jsx-runtime'
import type { ComponentType, JSX, ReactNode } from 'react'
import { Fragment, jsx, jsxs } from 'react/jsx-runtime'
import type { ShownPicture } from '../campaign/picture'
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

/** How a window, or paper, loads a picture. */
export type DrawPicture = ComponentType<{ picture: ShownPicture; alt: string }>

/** Widths are given for the text of a note on the screen, and grow with the type elsewhere. */
const PIXELS_AN_EM = 15

/** The components that draw a text's pictures. Each stylesheet says how tall one may be. */
export const picturesBy = (Picture: DrawPicture): NoteComponents => ({
  img({ node, width, alt = '' }) {
    const picture = node?.data?.picture
    if (!picture) return null
    const style = {
      display: 'inline-block',
      width: `min(${Number(width) / PIXELS_AN_EM}em, var(--tallest) * ${picture.width / picture.height})`,
      maxWidth: '100%',
    }
    return (
      <span className="text-picture" style={style}>
        <Picture picture={picture} alt={alt} />
      </span>
    )
  },
})

export function NoteBody({ tree, components }: { tree: NoteTree; components?: NoteComponents }): ReactNode {
  const all = { ...COMPONENTS, ...components }
  return toJsxRuntime(tree, { Fragment, jsx, jsxs, components: all, passNode: true }) as ReactNode
}
