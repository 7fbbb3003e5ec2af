import { NOTE_CATEGORIES } from '@shared/campaign/note'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { tagsInUse } from '@shared/notes/tags'
import { templatesIn } from '@shared/notes/templates'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis, ListFilter, Plus, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { openPanel } from '../state/panels'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { Glyph } from '../ui/Glyph'
import { MenuButton, type MenuEntry } from '../ui/Menu'
import { onDemand } from '../ui/on-demand'
import { createFromTemplate } from './actions'
import { createNote } from './create-note'
import { showTagged, useNoteBrowsing } from './browsing'
import { makeFolder, moveFolder, nameFolder } from './filing'
import { FolderField } from './FolderField'

const BrokenLinksDialog = onDemand(() => import('./BrokenLinksDialog'))

const MOST_OFFERED = 30

const filters = (): MenuEntry[] => [
  ...NOTE_CATEGORIES.map((category) => ({
    text: CATEGORY_NAMES[category].many,
    run: () => useNoteBrowsing.setState({ category }),
  })),
  ...tagsInUse(campaign)
    .slice(0, MOST_OFFERED)
    .map(({ name }) => ({ text: `#${name}`, run: () => showTagged(name) })),
]

function FolderNaming({ path, isNew }: { path: string; isNew: boolean }): ReactNode {
  const finish = (): void => useNoteBrowsing.setState({ naming: null })
  return (
    <div className="field note-naming">
      <span>{isNew ? 'New folder' : 'Rename or move'}: a slash puts it inside another</span>
      <FolderField
        autoFocus
        label="Folder name"
        placeholder="Places/Harbour"
        value={path}
        onChange={(typed) => (isNew ? makeFolder(typed) : moveFolder(path, typed))}
        onDone={finish}
      />
    </div>
  )
}

/** Above the list: finding notes, and making notes and folders. `onEnter` is for Enter in the search. */
export function NoteTools({ onEnter }: { onEnter: () => void }): ReactNode {
  const { query, category, naming } = useNoteBrowsing()
  const [isChecking, setChecking] = useState(false)
  const more = (): MenuEntry[] => [
    { text: 'New folder', run: () => nameFolder('', true) },
    ...templatesIn(campaign)
      .slice(0, MOST_OFFERED)
      .map((template) => ({
        text: `New from “${displayName(template)}”`,
        run: () => createFromTemplate(template),
      })),
    { text: 'Links that lead nowhere…', run: () => setChecking(true) },
    { text: 'Import Markdown…', run: () => openPanel('import', {}) },
    { text: 'Export as Markdown…', run: () => openPanel('export', {}) },
  ]
  return (
    <div className="note-tools">
      <div className="row">
        <TextInput
          label="Search notes"
          placeholder="Search notes, or #tag"
          className="grow"
          value={query}
          onChange={(typed) => useNoteBrowsing.setState({ query: typed })}
          onKeyDown={(event) => event.key === 'Enter' && onEnter()}
        />
        <MenuButton label="Show one category or tag" className="quiet icon" entries={filters}>
          <Glyph icon={ListFilter} />
        </MenuButton>
      </div>
      <div className="row">
        <Button icon={Plus} className="note-new" onClick={() => createNote()}>
          New note
        </Button>
        <MenuButton label="More for notes" className="quiet icon" entries={more}>
          <Glyph icon={Ellipsis} />
        </MenuButton>
      </div>
      {category && (
        <Button
          small
          icon={X}
          title="Show all notes"
          onClick={() => useNoteBrowsing.setState({ category: null })}
        >
          Only {CATEGORY_NAMES[category].many.toLowerCase()}
        </Button>
      )}
      {naming && <FolderNaming key={naming.path} {...naming} />}
      {isChecking && <BrokenLinksDialog onClose={() => setChecking(false)} />}
    </div>
  )
}
