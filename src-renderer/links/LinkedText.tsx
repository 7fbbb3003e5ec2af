import { allLinksIn } from '@shared/notes/links'
import { Fragment, type ReactNode } from 'react'
import { TextLink } from './TextLink'

/** A short text as it was typed, but with links that work. */
export default function LinkedText({ text, fromId }: { text: string; fromId: string }): ReactNode {
  const links = allLinksIn(text)
  return (
    <>
      {links.map((link, place) => (
        <Fragment key={place}>
          {text.slice(links[place - 1]?.end ?? 0, link.start)}
          <TextLink link={{ ...link, fromId }} />
        </Fragment>
      ))}
      {text.slice(links.at(-1)?.end ?? 0)}
    </>
  )
}
