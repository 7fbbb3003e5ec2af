import type { Filters } from '@shared/library/browse'
import { NATURE_NAMES } from '@shared/library/natures'
import { compareNames, type Sort } from '@shared/library/sorting'
import { countTags } from '@shared/library/tags'
import { NATURES, ROLE_NAMES, ROLES, TRAITS } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { Select, type Options } from '../../ui/fields'
import { useBrowsing } from './browsing'

const MOST_TAGS = 200

const ROLE_OPTIONS: Options<Filters['role']> = [
  [null, 'Any role'],
  ...ROLES.map((role) => [role, ROLE_NAMES[role]] as const),
]
const NATURE_OPTIONS: Options<Filters['nature']> = [
  [null, 'Any nature'],
  ...NATURES.map((each) => [each, NATURE_NAMES[each]] as const),
]
const SORT_OPTIONS: Options<Sort['by']> = (['role', 'name', ...TRAITS] as const).map((by) => [by, `By ${by}`])

const commonTags = (): string[] =>
  countTags(campaign.all('character'))
    .slice(0, MOST_TAGS)
    .map(({ name }) => name)
    .sort(compareNames)

export function FilterRow(): ReactNode {
  const filters = useBrowsing((browsing) => browsing.filters)
  const { by, reversed } = useBrowsing((browsing) => browsing.sort)
  // Counted when the GM reaches for them, not on every edit.
  const [tags, setTags] = useState(commonTags)
  const set = (change: Partial<Filters>): void => useBrowsing.setState({ filters: { ...filters, ...change } })
  const offered = filters.tag === null || tags.includes(filters.tag) ? tags : [filters.tag, ...tags]
  return (
    <div className="library-filters">
      <Select
        label="Filter by role"
        value={filters.role}
        options={ROLE_OPTIONS}
        onChange={(role) => set({ role })}
      />
      <Select
        label="Filter by nature"
        value={filters.nature}
        options={NATURE_OPTIONS}
        onChange={(nature) => set({ nature })}
      />
      <Select<string | null>
        label="Filter by tag"
        value={filters.tag}
        options={[[null, 'Any tag'], ...offered.map((tag) => [tag, tag] as const)]}
        onFocus={() => setTags(commonTags())}
        onChange={(tag) => set({ tag })}
      />
      <Select
        label="Sort"
        value={by}
        options={SORT_OPTIONS.map(([each, text]) => [
          each,
          each === by && reversed ? `${text}, reversed` : text,
        ])}
        onChange={(chosen) => useBrowsing.setState({ sort: { by: chosen, reversed: false } })}
      />
    </div>
  )
}
