import './ending.css'
import type { Fight } from '@shared/encounter/fight'
import { labelOf } from '@shared/encounter/roster'
import { endingCautions } from '@shared/fights/ending-cautions'
import { fateOf, groupName, summarise, type FightSummary } from '@shared/fights/summary'
import { copiesIn, tollsOf, type Toll } from '@shared/fights/tolls'
import { killedByClock } from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Users } from 'lucide-react'
import { Fragment, useState, type ReactNode } from 'react'
import { useFight } from '../../fights/use-fight'
import { campaign, useRecord } from '../../state/campaign'
import type { Panel } from '../../state/panels'
import { goTo } from '../../state/view'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Check } from '../../ui/fields'
import { finishFight } from './finish-fight'

function Summary({ outcome, sides, wreckage, casualties }: FightSummary): ReactNode {
  return (
    <>
      <p className="ending-outcome">{outcome}</p>
      <div className="ending-sides">
        {sides.map(({ side, fates }) => (
          <div key={side.id} className="stack tight">
            <h3 className="eyebrow">{displayName(side)}</h3>
            <dl>
              {fates.map(({ fate, groups }) => (
                <Fragment key={fate}>
                  <dt>{fate}</dt>
                  <dd>{groups.map((group) => groupName(group, group.name)).join(', ')}</dd>
                </Fragment>
              ))}
            </dl>
          </div>
        ))}
      </div>
      {wreckage.length > 0 && (
        <div className="stack tight">
          <h3 className="eyebrow">Wreckage</h3>
          <p>{wreckage.join(', ')}</p>
        </div>
      )}
      {casualties.length > 0 && (
        <div className="stack tight">
          <h3 className="eyebrow">Casualties</h3>
          <p>{casualties.join('; ')}</p>
        </div>
      )}
    </>
  )
}

interface KeptProps extends Toll {
  fight: Fight
  kept: boolean
  onKeep: (kept: boolean) => void
}

function Kept({ fight, character, fighter, changes, restored, kept, onKeep }: KeptProps): ReactNode {
  const told = kept
    ? changes.map(({ text }) => text).join('. ') || (restored ? 'No change' : 'Unhurt')
    : 'Goes back to how they joined'
  return (
    <li className="ending-row">
      <Check
        label={fighter ? labelOf(fight, fighter) : displayName(character)}
        value={kept}
        disabled={!restored}
        onChange={onKeep}
      />
      <p className={kept && changes.length > 0 ? undefined : 'soft'}>
        {told}.
        {!restored && (
          <span className="soft"> Also changed outside this fight, so they cannot be put back.</span>
        )}
      </p>
    </li>
  )
}

export default function EndFightDialog({ encounterId, onClose }: Panel<'end-fight'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const [restoring, setRestoring] = useState<string[]>([])
  const fight = useFight(encounter)
  if (!encounter?.fight || !fight || fight.over) {
    return (
      <Dialog title="End the fight" size="small" onClose={onClose}>
        <p>This fight is not running.</p>
      </Dialog>
    )
  }
  const finish = (): void => {
    onClose()
    finishFight(encounter, new Set(restoring))
  }
  const tendFirst = (): void => {
    onClose()
    goTo('table')
  }
  const footer = (
    <>
      <p className="soft small-print grow">
        Files a recap in Notes{fight.seconds > 0 && `, and moves the clock on ${duration(fight.seconds)}`}.
      </p>
      <Button onClick={onClose}>Keep fighting</Button>
      <Button look="primary" autoFocus onClick={finish}>
        End the fight
      </Button>
    </>
  )
  return (
    <Dialog title={`End ${displayName(encounter)}`} footer={footer} onClose={onClose}>
      <div className="stack">
        {endingCautions(campaign, fight).map((text, index) => (
          <p key={index} className="callout warn-tone">
            {text}
          </p>
        ))}
        {killedByClock(campaign, fight.seconds).length > 0 && (
          <div className="row wrap">
            <Button icon={Users} onClick={tendFirst}>
              Tend to them first
            </Button>
            <p className="soft small-print">
              On the Table screen, untick “Move the clock on” for first aid given during the fight.
            </p>
          </div>
        )}
        <Summary {...summarise(fight)} />
        <div className="stack tight">
          <h3 className="eyebrow">Kept on the sheets</h3>
          <ul className="plain-list">
            {tollsOf(campaign, encounter.fight).map((each) => (
              <Kept
                key={each.character.id}
                {...each}
                fight={fight}
                kept={!restoring.includes(each.character.id)}
                onKeep={(on) =>
                  setRestoring(
                    on
                      ? restoring.filter((id) => id !== each.character.id)
                      : [...restoring, each.character.id],
                  )
                }
              />
            ))}
            {copiesIn(campaign, encounter.fight).map((copy) => (
              <li key={copy.id} className="ending-row soft">
                <span className="ending-copy">{labelOf(fight, copy)}</span>
                <p>{fateOf(copy)}. This was a second copy, so the sheet keeps nothing of it.</p>
              </li>
            ))}
          </ul>
          <p className="soft small-print">
            Untick someone to put them back as they joined. Extras carry nothing out of a fight.
          </p>
        </div>
      </div>
    </Dialog>
  )
}
