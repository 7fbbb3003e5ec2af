import type { PageRecord } from '@shared/notes/pages'
import { byLabel, tiesOf, type Tie } from '@shared/notes/relations'
import { displayName } from '@shared/rules/sheet'
import { EyeOff, Pencil, Plus, Waypoints } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { Button, IconButton } from '../ui/Button'
import { onDemand } from '../ui/on-demand'
import { FirstFew } from './FirstFew'
import { RecordLink } from './RecordLink'
import { revealRelation } from '../state/reveal'

const RelationForm = onDemand(() => import('./RelationForm'))
const RelationWeb = onDemand(() => import('./RelationWeb'))

function Related({ tie: { other, relation }, onEdit }: { tie: Tie; onEdit: () => void }): ReactNode {
  return (
    <span className="related">
      <RecordLink target={other} />
      {relation.secret && <EyeOff role="img" aria-label="Secret" className="soft" />}
      {relation.secret && (
        <Button
          small
          look="quiet"
          aria-label={`Reveal the relation to ${displayName(other)}`}
          title="With Shift, show it on the display too"
          onClick={({ shiftKey }) => revealRelation(relation, { show: shiftKey })}
        >
          Reveal
        </Button>
      )}
      <IconButton
        small
        label={`Change the relation to ${displayName(other)}`}
        icon={Pencil}
        onClick={onEdit}
      />
    </span>
  )
}

/** A record's relations under their labels, edited in place. With none, only the button that adds one. */
export function Relations({ record }: { record: PageRecord }): ReactNode {
  useRecords('relation')
  const ties = tiesOf(campaign, record.id)
  const [editing, setEditing] = useState<{ tie?: Tie } | null>(null)
  const [isWebOpen, setWebOpen] = useState(false)
  const adder = useRef<HTMLButtonElement>(null)
  const closeForm = (): void => {
    adder.current?.focus()
    setEditing(null)
  }
  return (
    <div role="group" aria-label="Relations" className="stack tight">
      <div className="row wrap relations-head">
        {ties.length > 0 && <span className="eyebrow">Relations</span>}
        <Button
          ref={adder}
          small
          look="quiet"
          icon={Plus}
          aria-label="Add a relation"
          onClick={() => setEditing({})}
        >
          {ties.length > 0 ? 'Add' : 'Add a relation'}
        </Button>
        {ties.length > 0 && (
          <Button
            small
            look="quiet"
            icon={Waypoints}
            aria-label="Show the web"
            onClick={() => setWebOpen(true)}
          >
            {' '}
            Web
          </Button>
        )}
      </div>
      {ties.length > 0 && (
        <dl className="relations">
          {byLabel(ties).map((group) => (
            <div key={group.label}>
              <dt>{group.label}</dt>
              <dd>
                <FirstFew
                  items={group.ties}
                  show={(tie) => (
                    <Related key={tie.relation.id} tie={tie} onEdit={() => setEditing({ tie })} />
                  )}
                />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {editing && (
        <RelationForm key={editing.tie?.relation.id} record={record} tie={editing.tie} onClose={closeForm} />
      )}
      {isWebOpen && <RelationWeb middle={record} onClose={() => setWebOpen(false)} />}
    </div>
  )
}
