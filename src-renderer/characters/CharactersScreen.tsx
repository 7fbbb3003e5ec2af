import { Plus, Upload, WandSparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCampaign, useRecord } from '../state/campaign'
import { openPanel } from '../state/panels'
import { useRestingFocus } from '../state/resting-focus'
import { useView } from '../state/view'
import { AfterFirstFrame } from '../ui/AfterFirstFrame'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { createCharacter } from './actions'
import { useBrowsing } from './library/browsing'
import { Library } from './library/Library'
import { Sheet } from './sheet/Sheet'

function OpenSheet(): ReactNode {
  const character = useRecord(
    'character',
    useView((view) => view.characterId),
  )
  return character && <Sheet character={character} />
}

export function CharactersScreen(): ReactNode {
  useRestingFocus()
  const empty = useCampaign((reader) => reader.all('character').length === 0)
  const asTable = useBrowsing((browsing) => browsing.asTable)
  if (empty) {
    return (
      <Empty
        title="Nobody lives here yet"
        text="Type in a character, roll one from an archetype, or bring in those that you already have."
      >
        <Button look="primary" icon={Plus} onClick={createCharacter}>
          New character
        </Button>
        <Button icon={WandSparkles} onClick={() => openPanel('quick-npc', {})}>
          Quick NPC
        </Button>
        <Button icon={Upload} onClick={() => openPanel('import', {})}>
          Import
        </Button>
      </Empty>
    )
  }
  return (
    <div className="split">
      <Library asTable={asTable} />
      <AfterFirstFrame>{!asTable && <OpenSheet />}</AfterFirstFrame>
    </div>
  )
}
