import { labelOf } from '@shared/encounter/roster'
import { otherLabels } from '@shared/player/labels'
import type { ReactNode } from 'react'
import { play } from '../fights/gesture'
import { useFight } from '../fights/use-fight'
import { useRecord } from '../state/campaign'
import { Check, TextInput } from '../ui/fields'

/** Hides or renames each fighter of the fight on display. */
export function FighterSecrets({ encounterId }: { encounterId: string | null }): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const fight = useFight(encounter)
  if (!encounter || !fight)
    return <p className="soft">Start a fight, or open one that is running, and the display follows it.</p>
  const labels = otherLabels(fight)
  return (
    <ul className="plain-list player-fighters" aria-label="Fighters">
      {fight.fighters.map((fighter) => {
        const { id: fighterId, hidden, alias, presence } = fighter
        const [label, seenAs] = [labelOf(fight, fighter), labels.get(fighterId)]
        return (
          <li key={fighterId} className="row">
            <div className="grow">
              <div className="clip">{label}</div>
              {presence === 'waiting' && <div className="soft small-print">Unseen until they arrive</div>}
              {seenAs && <div className="soft small-print clip">Seen as {seenAs}</div>}
            </div>
            <TextInput
              label={`Alias for ${label}`}
              placeholder="Alias"
              value={alias}
              disabled={fight.over}
              onChange={(typed) =>
                play(
                  encounter.id,
                  { type: 'disguise', fighterId, alias: typed },
                  { merge: `alias ${encounter.id} ${fighterId}` },
                )
              }
            />
            <Check
              label="Hide"
              aria-label={`Hide ${label}`}
              value={hidden}
              disabled={fight.over}
              onChange={(hide) => play(encounter.id, { type: 'disguise', fighterId, hidden: hide })}
            />
          </li>
        )
      })}
    </ul>
  )
}
