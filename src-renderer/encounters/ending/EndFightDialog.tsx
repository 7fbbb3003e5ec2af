import './ending.css'
import { endingCautions } from '@shared/fights/ending-cautions'
import { groupName, summarise, type FightSummary } from '@shared/fights/summary'
import { wouldRevive, writeBacks } from '@shared/fights/write-back'
import { killedByClock } from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Users } from 'lucide-react'
import { Fragment, useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords } from '../../state/campaign'
import type { Panel } from '../../state/panels'
import { goTo } from '../../state/view'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Check } from '../../ui/fields'
import { finishFight } from './finish-fight'

function Summary({ outcome, sides, wreckage }: FightSummary): ReactNode {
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
    </>
  )
}

export default function EndFightDialog({ encounterId, onClose }: Panel<'end-fight'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map())
  useRecords('character')
  const fight = encounter?.fight
  if (!fight || fight.over) {
    return (
      <Dialog title="End the fight" size="small" onClose={onClose}>
        <p>This fight is not running.</p>
      </Dialog>
    )
  }
  const written = writeBacks(campaign, fight)
  const leftOut = written
    .filter((each) => !(ticks.get(each.character.id) ?? !wouldRevive(each)))
    .map(({ character }) => character.id)
  const finish = (): void => {
    onClose()
    finishFight(encounter, new Set(leftOut))
  }
  const tendFirst = (): void => {
    onClose()
    goTo('party')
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
        {endingCautions(campaign, encounter, fight).map((text, index) => (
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
              On the party page, untick “Move the clock on” for first aid given during the fight.
            </p>
          </div>
        )}
        <Summary {...summarise(fight)} />
        <div className="stack tight">
          <h3 className="eyebrow">Written back to the sheets</h3>
          <ul className="plain-list">
            {written.map(({ character: { id }, character, changes }) => (
              <li key={id} className="ending-row">
                <Check
                  label={displayName(character)}
                  value={!leftOut.includes(id)}
                  onChange={(on) => setTicks(new Map(ticks).set(id, on))}
                />
                <p className={leftOut.includes(id) || changes.length === 0 ? 'soft' : undefined}>
                  {leftOut.includes(id)
                    ? 'The sheet stays as it is'
                    : changes.map(({ text }) => text).join('. ') || 'No change'}
                  .
                </p>
              </li>
            ))}
          </ul>
          <p className="soft small-print">Extras carry nothing out of a fight.</p>
        </div>
      </div>
    </Dialog>
  )
}
