import '../links/links.css'
import type { Encounter } from '@shared/campaign/encounter'
import type { Note } from '@shared/campaign/note'
import { linkTarget, linkText, nameIn, type WikiLink } from '@shared/notes/wiki-links'
import { displayName } from '@shared/rules/sheet'
import { Play } from 'lucide-react'
import { createContext, use, type ReactNode } from 'react'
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

/** The note whose links these are. */
export const ShownNote = createContext<Note | null>(null)

export function NoteLink({ link }: { link: WikiLink }): ReactNode {
  const from = use(ShownNote)
  const target = useCampaign((reader) => linkTarget(link, reader))
  const text = useCampaign((reader) => linkText(link, reader))
  if (!target && link.embed) return <span className="soft">[{text}]</span>
  if (!target) {
    return (
      <button
        type="button"
        className="note-link missing"
        title="Nothing has this name. Click to make it a note."
        onClick={() => from && createLinkedNote(from, nameIn(link))}
      >
        {text}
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
        {text}
      </button>
      {target.kind === 'encounter' && <RunEncounter encounter={target} />}
    </>
  )
}
