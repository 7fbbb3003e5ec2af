import { create } from 'zustand'
import { openPanel, usePanels } from '../state/panels'
import type { HandedFile } from './handed-files'

const NOTHING = { text: '', files: [] as HandedFile[] }

/** What the Import dialog reads. It is held here so that a drop or a paste can reach a dialog that is open. */
export const useToImport = create(() => NOTHING)

const isOpen = (): boolean => usePanels.getState().open.some(({ name }) => name === 'import')

usePanels.subscribe(() => isOpen() || useToImport.setState(NOTHING, true))

/** They take the place of any files before them, which may be the same ones before they were mended. */
export function importFiles(files: HandedFile[]): void {
  if (!isOpen()) openPanel('import', {})
  useToImport.setState({ files })
}

export function importText(added: string): void {
  if (!isOpen()) openPanel('import', {})
  useToImport.setState(({ text }) => ({ text: [text.trimEnd(), added].filter(Boolean).join('\n\n') }))
}
