import './party.css'
import type { Encounter } from '@shared/campaign/encounter'
import type { Fight } from '@shared/encounter/fight'
import { killedByClock } from '@shared/party/clock'
import { namedFighters } from '@shared/party/engaged'
import { groupName, summarise, type FightSummary } from '@shared/party/summary'
import { writeBacks } from '@shared/party/write-back'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Fragment, useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords } from '../state/campaign'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Check } from '../ui/fields'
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

/** What the GM might not expect of ending this fight now. */
function cautions(encounter: Encounter, fight: Fight): string[] {
  const here = new Set(namedFighters(fight).map(({ characterId }) => characterId))
  const elsewhere = campaign.all('encounter').flatMap((other) => {
    const running =
      other.id !== encounter.id && other.fight && !other.fight.over ? namedFighters(other.fight) : []
    const names = running
      .filter(({ characterId }) => here.has(characterId))
      .map(({ sheet }) => displayName(sheet))
    return names.length > 0
      ? `${displayName(other)} is still running, and keeps its own state for ${names.join(', ')}.`
      : []
  })
  const dying = killedByClock(campaign, fight.seconds).map(
    ({ character }) =>
      `${displayName(character)}, who was not in this fight, bleeds to death in the time that it took.`,
  )
  return [...dying, ...elsewhere]
}

export default function EndFightDialog({ encounterId, onClose }: Panel<'end-fight'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const [leftOut, setLeftOut] = useState<readonly string[]>([])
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
  const finish = (): void => {
    onClose()
    finishFight(encounter, new Set(leftOut))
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
        <Summary {...summarise(fight)} />
        <div className="stack tight">
          <h3 className="eyebrow">Written back to the sheets</h3>
          <ul className="plain-list">
            {written.map(({ character: { id }, character, changes }) => (
              <li key={id} className="ending-row">
                <Check
                  label={displayName(character)}
                  value={!leftOut.includes(id)}
                  onChange={(on) => setLeftOut(on ? leftOut.filter((each) => each !== id) : [...leftOut, id])}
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
        {cautions(encounter, fight).map((text, index) => (
          <p key={index} className="callout warn-tone">
            {text}
          </p>
        ))}
      </div>
    </Dialog>
  )
}
