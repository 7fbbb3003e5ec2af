import { NO_FILTERS } from '@shared/library/browse'
import { COMMANDS } from '@shared/commands'
import { Ellipsis, ListFilter, Plus, Table2, WandSparkles } from 'lucide-react'
import { memo, useState, type ReactNode } from 'react'
import { openPanel } from '../../state/panels'
import { Button, IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { commandKeys } from '../../ui/keys'
import { MenuButton } from '../../ui/Menu'
import { createCharacter } from '../actions'
import { useBrowsing } from './browsing'
import { FilterRow } from './FilterRow'

const MORE = [
  { text: COMMANDS.import.title, run: () => openPanel('import', {}) },
  { text: COMMANDS.export.title, run: () => openPanel('export', {}) },
  { text: 'Print a blank sheet…', run: () => openPanel('print', { subject: { type: 'blank' } }) },
  { text: COMMANDS.armoury.title, run: () => openPanel('armoury', {}) },
]

function SearchField({ onLeave }: { onLeave: () => void }): ReactNode {
  const text = useBrowsing((browsing) => browsing.text)
  return (
    <TextInput
      type="search"
      label="Search characters"
      className="grow"
      placeholder="Name, tag, skill or note"
      value={text}
      onChange={(typed) => useBrowsing.setState({ text: typed })}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'ArrowDown') return
        event.preventDefault()
        onLeave()
      }}
    />
  )
}

/** `onLeaveSearch` is Enter or Down in the search field. */
export const LibraryTools = memo(function LibraryTools({
  onLeaveSearch,
}: {
  onLeaveSearch: () => void
}): ReactNode {
  const asTable = useBrowsing((browsing) => browsing.asTable)
  const [wanted, setWanted] = useState(false)
  const filtering = useBrowsing((browsing) => browsing.filters !== NO_FILTERS) || wanted
  const toggleFilters = (): void => {
    setWanted(!filtering)
    useBrowsing.setState({ filters: NO_FILTERS })
  }
  return (
    <div className="library-tools">
      <div className="row wrap">
        <Button
          look="primary"
          icon={Plus}
          aria-label="New character"
          title={commandKeys('new-character')}
          onClick={createCharacter}
        >
          New
        </Button>
        <Button
          icon={WandSparkles}
          title={commandKeys('quick-npc')}
          onClick={() => openPanel('quick-npc', {})}
        >
          Quick NPC
        </Button>
        <MenuButton label="More for the library" className="quiet icon" entries={MORE}>
          <Ellipsis aria-hidden />
        </MenuButton>
      </div>
      <div className="row">
        <SearchField onLeave={onLeaveSearch} />
        {!asTable && (
          <IconButton
            label="Filter and sort"
            icon={ListFilter}
            aria-pressed={filtering}
            onClick={toggleFilters}
          />
        )}
        <IconButton
          label="Table view"
          icon={Table2}
          aria-pressed={asTable}
          onClick={() => useBrowsing.setState({ asTable: !asTable })}
        />
      </div>
      {(filtering || asTable) && <FilterRow />}
    </div>
  )
})
