import { isBlank, type NoteTree } from '@shared/notes/tree'
import type { PrintDocument } from '@shared/print/document'
import { createContext, use, type ReactNode } from 'react'
import { PrintedText } from './PrintedText'

export const DocumentContext = createContext<PrintDocument | null>(null)

export function useDocument(): PrintDocument {
  const document = use(DocumentContext)
  if (!document) throw new Error('A page must be set inside its document.')
  return document
}

export const times = <T,>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index))

function Overline({ kind, title }: { kind: string; title?: string }): ReactNode {
  const { campaignName, edition } = useDocument()
  return (
    <p className="overline">
      <b>{kind}</b>
      <span>
        {title && (
          <>
            <bdi>{title}</bdi> ·{' '}
          </>
        )}
        <bdi>{campaignName}</bdi> · {edition === 'gm' ? 'GM' : 'Player'} edition
      </span>
    </p>
  )
}

interface MastheadProps {
  /** Left out under a running head, which gives it. */
  kind?: string
  title: string
  portrait?: string | null
  /** At the other end, over the erupted form's scores. */
  eruptedPortrait?: string | null
  children?: ReactNode
}

export function Masthead({ kind, title, portrait, eruptedPortrait, children }: MastheadProps): ReactNode {
  return (
    <header className="masthead">
      {portrait && <img className="portrait" src={portrait} alt={`Portrait of ${title}`} />}
      <div>
        {kind && <Overline kind={kind} />}
        <h1 className={title.length > 36 ? 'long' : undefined}>
          <bdi>{title}</bdi>
        </h1>
        {children}
      </div>
      {eruptedPortrait && (
        <img className="portrait" src={eruptedPortrait} alt={`Portrait of ${title}, erupted`} />
      )}
    </header>
  )
}

/** Each page says whose it is. Only a table's head is repeated by every Chromium. */
export function RunningHead({
  kind,
  title,
  children,
}: {
  kind: string
  title: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="running-head">
      <div>
        <Overline kind={kind} title={title} />
      </div>
      {children}
    </div>
  )
}

/** A full page or more. */
export function HeadedPages({
  kind,
  title,
  portrait,
  eruptedPortrait,
  byline,
  children,
}: MastheadProps & { kind: string; byline?: ReactNode }): ReactNode {
  return (
    <RunningHead kind={kind} title={title}>
      <div className="full-page">
        <Masthead title={title} portrait={portrait} eruptedPortrait={eruptedPortrait}>
          {byline}
        </Masthead>
        {children}
      </div>
    </RunningHead>
  )
}

export function Block({
  title,
  className,
  children,
}: {
  title: string
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    <section className={className}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

/** Nothing where there is no text. */
export function TextBlock({
  title,
  text,
  className,
}: {
  title: string
  text: NoteTree
  className?: string
}): ReactNode {
  if (isBlank(text)) return null
  return (
    <Block title={title} className={className}>
      <PrintedText tree={text} />
    </Block>
  )
}

/** Boxes to tick with a pencil. */
export function Boxes({
  count,
  ticked = 0,
  round,
}: {
  count: number
  ticked?: number
  round?: boolean
}): ReactNode {
  return (
    <span
      className={round ? 'boxes round' : 'boxes'}
      role="img"
      aria-label={`${Math.min(ticked, count)} of ${count} marked`}
    >
      {times(count, (index) => (
        <i key={index} className={index < ticked ? 'ticked' : undefined} />
      ))}
    </span>
  )
}

const RULED_LINES = times(40, (index) => `M0 ${(index + 1) * 26}h800`).join('')

/** Ruled lines in whatever room the page has left. */
export function WritingSpace(): ReactNode {
  return (
    <div className="writing-space" aria-hidden>
      <svg>
        <path d={RULED_LINES} />
      </svg>
    </div>
  )
}
