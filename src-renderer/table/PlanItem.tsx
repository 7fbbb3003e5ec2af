import type { Encounter } from '@shared/campaign/encounter'
import type { Note } from '@shared/campaign/note'
import type { Item } from '@shared/night/items'
import { allLinksIn } from '@shared/notes/links'
import { targetOf } from '@shared/notes/resolve'
import { withLinksInWords } from '@shared/notes/wiki-links'
import { displayName } from '@shared/rules/sheet'
import { Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { startEncounter } from '../fights/start-encounter'
import { LinkedWords } from '../links/LinkedWords'
import { campaign, useRecords } from '../state/campaign'
import { Button } from '../ui/Button'
import { tick } from './night-actions'

interface ItemProps {
  note: Note
  item: Item
}

/** A scene or a loose thread. Its tick is saved in the note. */
export function PlanItem({ note, item, children }: ItemProps & { children: ReactNode }): ReactNode {
  const text = item.text.replace(/\*\*|==/g, '')
  return (
    <div role="listitem" className="plan-item" data-done={item.box === 'done' || undefined}>
      <input
        type="checkbox"
        aria-label={withLinksInWords(text, campaign)}
        checked={item.box === 'done'}
        onChange={({ target }) => tick(note, item, target.checked)}
      />
      <p className="grow">
        <LinkedWords text={text} fromId={note.id} /> {children}
      </p>
    </div>
  )
}

/** A button for each encounter that a scene links to and that has yet to be fought out. */
export function SceneFights({ note, item }: ItemProps): ReactNode {
  useRecords('encounter')
  const encounters = allLinksIn(note.body.slice(item.start, item.end))
    .map((link) => targetOf({ ...link, fromId: note.id }, campaign))
    .filter((target): target is Encounter => target?.kind === 'encounter' && !target.fight?.over)
  const offered = [...new Set(encounters)]
  return offered.map((encounter) => {
    const verb = encounter.fight ? 'Resume' : 'Start'
    const label = `${verb} ${displayName(encounter)}`
    return (
      <Button
        key={encounter.id}
        small
        icon={Swords}
        aria-label={label}
        onClick={() => startEncounter(encounter.id)}
      >
        {offered.length > 1 ? label : verb}
      </Button>
    )
  })
}
