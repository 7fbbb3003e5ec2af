import type { Fighter } from '@shared/encounter/fighter'
import { isDisguised, labelOf } from '@shared/encounter/roster'
import { otherLabels } from '@shared/player/labels'
import type { ReactNode } from 'react'
import { play } from '../fights/gesture'
import { useFight } from '../fights/use-fight'
import { campaign, useRecord } from '../state/campaign'
import { revealCharacter } from '../state/reveal'
import { AliasInput } from '../ui/AliasInput'
import { Button } from '../ui/Button'
import { Check } from '../ui/fields'

/** Takes away the alias that a fighter goes by: their character's, or else their own. */
function reveal(encounterId: string, { id: fighterId, characterId, alias }: Fighter): void {
  if (campaign.get('character', characterId)?.alias === alias) revealCharacter(characterId)
  else play(encounterId, { type: 'disguise', fighterId, alias: '' })
}

/** Hides or renames each fighter of the fight on display. */
export function FighterSecrets({ encounterId }: { encounterId: string | null }): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const fight = useFight(encounter)
  if (!encounter || !fight)
    return <p className="soft">Start a fight, or open one that is running, and the display follows it.</p>
  const labels = otherLabels(fight)
  return (
    <fieldset className="player-fighters" disabled={fight.over}>
      <ul className="plain-list" aria-label="Fighters">
        {fight.fighters.map((fighter) => {
          const { id: fighterId, hidden, alias, presence } = fighter
          const [label, seenAs] = [labelOf(fight, fighter), labels.get(fighterId)]
          return (
            <li key={fighterId} className="row">
              <div className="grow">
                <div className="clip">{label}</div>
                {presence === 'waiting' && <div className="soft small-print">Unseen until they arrive</div>}
                {seenAs && seenAs !== alias && <div className="soft small-print clip">Seen as {seenAs}</div>}
              </div>
              {isDisguised(fighter) && (
                <Button
                  small
                  look="quiet"
                  aria-label={`Reveal ${label}`}
                  title="Let the players know them by name"
                  onClick={() => reveal(encounter.id, fighter)}
                >
                  Reveal
                </Button>
              )}
              <AliasInput
                label={`Alias for ${label}`}
                placeholder="Alias"
                value={alias}
                onChange={(typed) => play(encounter.id, { type: 'disguise', fighterId, alias: typed })}
              />
              <Check
                label="Hide"
                aria-label={`Hide ${label}`}
                value={hidden}
                onChange={(hide) => play(encounter.id, { type: 'disguise', fighterId, hidden: hide })}
              />
            </li>
          )
        })}
      </ul>
    </fieldset>
  )
}
