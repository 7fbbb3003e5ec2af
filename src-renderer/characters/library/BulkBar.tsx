import type { Character } from '@shared/campaign/character'
import { countTags, withoutTag, withTags } from '@shared/library/tags'
import { withCommas } from '@shared/numbers'
import { X } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { TagField } from '../../links/TagField'
import { Button, IconButton } from '../../ui/Button'
import { MenuButton } from '../../ui/Menu'
import { deleteCharacters, exportCharacters, nameOfAll, printCharacters, retag } from '../actions'
import { select } from './browsing'

const MOST_TAGS = 100

export function BulkBar({ chosen }: { chosen: readonly Character[] }): ReactNode {
  const tags = useMemo(() => countTags(chosen).slice(0, MOST_TAGS), [chosen])
  const who = nameOfAll(chosen)
  const untag = tags.map(({ name, count }) => ({
    text: `${name} (${count})`,
    run: () => retag(`untag ${who}`, chosen, (had) => withoutTag(had, name)),
  }))
  return (
    <div role="group" aria-label="Selected characters" className="library-bulk row wrap">
      <IconButton small label="Clear the selection" icon={X} onClick={() => select([])} />
      <b>{withCommas(chosen.length)} selected</b>
      <TagField
        label="Tag them"
        onAdd={(typed) => retag(`tag ${who}`, chosen, (had) => withTags(had, typed))}
      />
      <div className="row wrap">
        {untag.length > 0 && (
          <MenuButton label="Untag" className="small" entries={untag}>
            Untag
          </MenuButton>
        )}
        <Button small onClick={() => printCharacters(chosen)}>
          Print
        </Button>
        <Button small onClick={() => exportCharacters(chosen)}>
          Export
        </Button>
        <Button small look="danger" onClick={() => deleteCharacters(chosen)}>
          Delete
        </Button>
      </div>
    </div>
  )
}
