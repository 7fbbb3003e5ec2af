import '../links/links.css'
import type { Encounter } from '@shared/campaign/encounter'
import type { Link } from '@shared/notes/links'
import { pictureFor, targetOf } from '@shared/notes/resolve'
import { linkText } from '@shared/notes/wiki-links'
import { displayName } from '@shared/rules/sheet'
import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { DialogTrigger, Popover, Button as Trigger } from 'react-aria-components'
import { startEncounter } from '../fights/start-encounter'
import { TextLink } from '../links/TextLink'
import { PictureImage } from '../pictures/PictureImage'
import { campaign, useCampaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { FocusReturn } from '../ui/FocusReturn'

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
  const picture = useCampaign((reader) => (target ? undefined : pictureFor(link, reader)))
  if (picture) {
    return (
      <DialogTrigger>
        <Trigger className="note-link">{linkText(link, campaign)}</Trigger>
        <Popover className="popover link-peek" aria-label={picture.name} placement="bottom start" offset={4}>
          <PictureImage picture={picture} alt={picture.name} />
          <FocusReturn />
        </Popover>
      </DialogTrigger>
    )
  }
  return (
    <>
      <TextLink link={link} />
      {target?.kind === 'encounter' && <RunEncounter encounter={target} />}
    </>
  )
}
