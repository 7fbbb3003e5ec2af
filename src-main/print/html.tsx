import { PinsOnShow } from '@shared/pictures/PinMarks'
import type { PrintDocument } from '@shared/print/document'
import type { Section } from '@shared/print/sections'
import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { fontsFor } from './fonts'
import { BlankSheet } from './pages/BlankSheet'
import { Cards } from './pages/Cards'
import { CharacterSheet } from './pages/CharacterSheet'
import { Contents } from './pages/Contents'
import { EncounterSheet } from './pages/EncounterSheet'
import { NotePage } from './pages/NotePage'
import { DocumentContext } from './pages/parts'
import { Reference } from './pages/Reference'
import type { PrintPage } from './printer'

const STYLES = Object.values(
  import.meta.glob<string>(
    ['./styles/*.css', '../../src-shared/pictures/pin-marks.css', '../../src-shared/board/board.css'],
    {
      query: '?raw',
      import: 'default',
      eager: true,
    },
  ),
).join('')

const PAPER_HEIGHT_MM = { a4: 297, letter: 279.4 }
const MARGIN_MM = { top: 12, side: 13, bottom: 15 }

export const anchorOf = (index: number): string => `section-${index}`

/** The GM's notes are often a few lines, so one follows another. All else starts a page. */
const sharesPages = (section: Section): boolean =>
  section.type === 'note' && section.note.category !== 'handout'

function Pages({ section }: { section: Section }): ReactNode {
  switch (section.type) {
    case 'sheet':
      return <CharacterSheet character={section.character} />
    case 'cards':
      return <Cards characters={section.characters} />
    case 'blank':
      return <BlankSheet />
    case 'encounter':
      return <EncounterSheet encounter={section.encounter} />
    case 'note':
      return (
        <PinsOnShow value={section.note.pins}>
          <NotePage note={section.note} />
        </PinsOnShow>
      )
    case 'reference':
      return <Reference />
  }
}

function markup(document: PrintDocument, content: ReactNode): string {
  return renderToStaticMarkup(<DocumentContext value={document}>{content}</DocumentContext>)
}

export function sectionHtml(document: PrintDocument, section: Section, index: number): string {
  return markup(
    document,
    <article id={anchorOf(index)} className={sharesPages(section) ? 'runs-on' : undefined}>
      <Pages section={section} />
    </article>,
  )
}

function pageRule({ paper }: PrintDocument): string {
  const { top, side, bottom } = MARGIN_MM
  // A millimetre short, so that rounding cannot spill a full page into a blank one.
  const height = PAPER_HEIGHT_MM[paper] - top - bottom - 1
  return `@page{size:${paper};margin:${top}mm ${side}mm ${bottom}mm}:root{--page-height:${height}mm}`
}

/**
 * Chromium sets a footer only in a font that the page has already loaded, so it holds none of the GM's text.
 * Its versions scale a footer differently, hence the relative sizes.
 */
async function footer(): Promise<string> {
  return `<style>${await fontsFor('')}</style>
    <div style="display:flex;justify-content:space-between;box-sizing:border-box;width:100%;padding:0 6.1%;font:1.25vw var(--sans);font-variant-ligatures:none;color:#555">
      <span>Tarafore GM</span>
      <span>Page <span class="pageNumber"></span> of <span class="totalPages"></span></span>
    </div>`
}

/** Wraps the sections' HTML in all else that a printer needs. */
export async function pageOf(
  document: PrintDocument,
  body: string,
  pageNumbers: number[],
): Promise<PrintPage> {
  const entries = document.sections.map((section, index) => ({
    section,
    anchor: anchorOf(index),
    page: pageNumbers[index],
  }))
  const title = markup(document, <title>{document.title}</title>)
  // Even unseen, the contents' links make Chromium record where each section starts.
  const contents = markup(document, <Contents entries={entries} hidden={!document.hasContents} />)
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8">${title}
    <style>${await fontsFor(contents + body)}${pageRule(document)}${STYLES}</style>
    </head><body>${contents}${body}</body></html>`
  // A run of sheets is handed out one by one, and prints a third faster without page numbers.
  const numbered = document.hasContents || document.sections.length === 1
  return { html, paper: document.paper, footer: numbered ? await footer() : null }
}
