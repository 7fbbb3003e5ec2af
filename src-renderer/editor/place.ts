import { Facet } from '@codemirror/state'
import type { PageRecord } from '@shared/notes/pages'

/** Which text of which record an editor edits. */
export interface TextPlace {
  id: string
  field: 'body' | 'description' | 'notes'
  /** What the field is called, for screen readers and in a refusal. */
  label: string
  maxLength: number
}

export const textPlace = Facet.define<TextPlace, TextPlace>({ combine: ([place]) => place as TextPlace })

export const textIn = (record: PageRecord, { field }: TextPlace): string =>
  (record as Partial<Record<TextPlace['field'], string>>)[field] ?? ''
