import '../links/links.css'
import type { Encounter } from '@shared/campaign/encounter'
import type { Note } from '@shared/campaign/note'
import { targetOf, type Link } from '@shared/notes/links'
import { displayName } from '@shared/rules/sheet'
import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { startEncounter } from '../fights/start-encounter'
import { useCampaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { createLinkedNote, openTarget } from './actions'

function RunEncounter({ encounter }: { encounter: Encounter }): ReactNode {
  const { id, fight, roster } = encounter
  if (fight ? fight.over : roster.length === 0) return null
  const verb = fight ? 'Resume' : 'Start'
  return (
    <Button
      small
      className="note-run"
      icon={Play}
      aria-label={`${verb} ${displayName(encounter)}`}
      onClick={() => startEncounter(id)}
    >
      {verb}
    </Button>
  )
}

export function NoteLink({
  link,
  from,
  children,
}: {
  link: Link
  from: Note
  children: ReactNode
}): ReactNode {
  const target = useCampaign((reader) => targetOf(link, reader))
  if (!target) {
    return (
      <button
        type="button"
        className="note-link missing"
        title="Nothing has this name. Click to make it a note."
        onClick={() => createLinkedNote(from, link.label)}
      >
        {children}
      </button>
    )
  }
  return (
    <>
      <button
        type="button"
        className="note-link"
        title={`Open the ${target.kind}`}
        onClick={() => openTarget(target)}
      >
        {children}
      </button>
      {target.kind === 'encounter' && <RunEncounter encounter={target} />}
    </>
  )
}
