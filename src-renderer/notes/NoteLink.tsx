import type { Encounter } from '@shared/campaign/encounter'
import type { Link } from '@shared/notes/links'
import { targetOf } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { startEncounter } from '../fights/start-encounter'
import { TextLink } from '../links/TextLink'
import { useCampaign } from '../state/campaign'
import { Button } from '../ui/Button'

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

export function NoteLink({ link }: { link: Link }): ReactNode {
  const target = useCampaign((reader) => targetOf(link, reader))
  return (
    <>
      <TextLink link={link} />
      {target?.kind === 'encounter' && <RunEncounter encounter={target} />}
    </>
  )
}
