import { NO_FILTERS, type Filters } from '@shared/library/browse'
import type { Sort } from '@shared/library/sorting'
import { create } from 'zustand'
import { useSheetRequests } from '../../state/view'

/** How the GM is looking through the library. */
interface Browsing {
  text: string
  filters: Filters
  sort: Sort
  asTable: boolean
  /** Chosen for a bulk action. Only those in view count. */
  selected: ReadonlySet<string>
  /** A character whose name is to take the focus. */
  naming: string | null
}

export const useBrowsing = create<Browsing>(() => ({
  text: '',
  filters: NO_FILTERS,
  sort: { by: 'role', reversed: false },
  asTable: false,
  selected: new Set(),
  naming: null,
}))

export const select = (ids: Iterable<string>): void => useBrowsing.setState({ selected: new Set(ids) })

export function showEveryone(): void {
  useBrowsing.setState({ text: '', filters: NO_FILTERS, selected: new Set() })
}

// A link or Find anything asks for a sheet, and the table would hide it.
useSheetRequests.subscribe(() => useBrowsing.getState().asTable && useBrowsing.setState({ asTable: false }))
