import './side-pane.css'
import { KINDS } from '@shared/campaign/kinds'
import { Maximize2, X } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { Sheet } from '../characters/sheet/Sheet'
import { useCampaign, useRecord } from '../state/campaign'
import { isInPane, showInPane, usePane, type PaneSubject } from '../state/pane'
import { restFocus, returnFocus } from '../state/resting-focus'
import { openRecord } from '../state/view'
import { IconButton } from '../ui/Button'
import { Guard } from '../ui/Guard'
import { leaveField } from '../ui/keys'
import { onDemand } from '../ui/on-demand'
import { TypeAhead } from './TypeAhead'

const NotePage = onDemand(() => import('../notes/LoneNote'))
const RulesReference = onDemand(() => import('../reference/RulesReference'), { meanwhile: <TypeAhead /> })

function Contents({ subject }: { subject: PaneSubject }): ReactNode {
  const character = useRecord('character', subject.kind === 'character' ? subject.id : null)
  const note = useRecord('note', subject.kind === 'note' ? subject.id : null)
  if (subject.kind !== 'rules')
    return character ? <Sheet character={character} narrow /> : note && <NotePage note={note} />
  return (
    <div className="page">
      {/* A rule that is looked up in a fight must leave the keys to the fight. */}
      <RulesReference
        topic={subject.topic}
        onTopic={(topic) => showInPane({ kind: 'rules', topic })}
        takesFocus={!subject.topic}
      />
    </div>
  )
}

function close(): void {
  if (isInPane(document.activeElement)) leaveField()
  showInPane(null)
}

/** From the pane, or from wherever the key has nothing else to leave. */
function closeOnEscape({ key, defaultPrevented, target }: KeyboardEvent): void {
  if (key !== 'Escape' || defaultPrevented || !(target instanceof Element)) return
  if (
    isInPane(target) ||
    !target.closest('[role="dialog"], [role="menu"], input, textarea, [contenteditable]')
  )
    close()
}

/** Drawers open at the same edge. Whichever had the focus last lies on top. */
function useIsOnTop(): boolean {
  const [isOnTop, setOnTop] = useState(true)
  useEffect(() => {
    const onFocus = ({ target }: FocusEvent): void => {
      if (target instanceof Element && target.closest('.drawer, .side-pane')) setOnTop(isInPane(target))
    }
    document.addEventListener('focusin', onFocus)
    return () => document.removeEventListener('focusin', onFocus)
  }, [])
  return isOnTop
}

function OpenPane({ subject }: { subject: PaneSubject }): ReactNode {
  const pane = useRef<HTMLElement>(null)
  const [opener] = useState(() => document.activeElement)
  const isOnTop = useIsOnTop()
  useEffect(() => {
    window.addEventListener('keydown', closeOnEscape)
    return () => {
      window.removeEventListener('keydown', closeOnEscape)
      returnFocus(opener)
      restFocus()
    }
  }, [opener])
  useLayoutEffect(() => {
    if (!isInPane(document.activeElement)) pane.current?.focus()
  }, [subject])

  const title = subject.kind === 'rules' ? 'Rules reference' : KINDS[subject.kind].noun
  return (
    <aside
      ref={pane}
      className={isOnTop ? 'side-pane on-top' : 'side-pane'}
      aria-label="Side pane"
      tabIndex={-1}
      onKeyDown={({ key, target, currentTarget }) => {
        const page = currentTarget.querySelector('.page')
        const pages = { PageDown: 1, PageUp: -1 }[key]
        if (pages && target === currentTarget) page?.scrollBy({ top: pages * page.clientHeight * 0.85 })
      }}
    >
      <div className="side-pane-head">
        <h2 className="eyebrow grow">{title}</h2>
        {subject.kind !== 'rules' && (
          <IconButton
            label="Open on the whole screen"
            icon={Maximize2}
            onClick={() => {
              openRecord(subject.kind, subject.id)
              close()
            }}
          />
        )}
        <IconButton label="Close the side pane" title="Close the side pane (Esc)" icon={X} onClick={close} />
      </div>
      <Guard key={subject.kind === 'rules' ? subject.kind : subject.id} name="The side pane">
        <Contents subject={subject} />
      </Guard>
    </aside>
  )
}

/** A sheet, a note or the rules, beside the screen and not over it. It is no dialog, so a fight's keys work from it. */
export function SidePane(): ReactNode {
  const subject = usePane()
  const exists = useCampaign(
    (reader) =>
      subject !== null && (subject.kind === 'rules' || reader.get(subject.kind, subject.id) !== undefined),
  )
  return subject && exists && <OpenPane subject={subject} />
}
