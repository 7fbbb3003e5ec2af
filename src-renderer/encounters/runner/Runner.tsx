import './runner.css'
import type { Encounter } from '@shared/campaign/encounter'
import type { Fight } from '@shared/encounter/fight'
import { findFighter, labelOf } from '@shared/encounter/roster'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { Guard } from '../../ui/Guard'
import { FighterDrawer } from '../fighter/FighterDrawer'
import { dismissRefusal, play } from '../gesture'
import { FightLog } from '../log/FightLog'
import { useAim } from '../turn/use-aim'
import { LogNote } from './LogNote'
import { Roster } from './Roster'
import { RunnerBar } from './RunnerBar'
import type { Running } from './running'
import { Stage } from './Stage'
import { Timeline } from './Timeline'
import { useRunnerFocus } from './use-runner-focus'
import { useRunnerKeys } from './use-runner-keys'

export function Runner({ encounter, fight }: { encounter: Encounter; fight: Fight }): ReactNode {
  const runner = useRef<HTMLDivElement>(null)
  const [inspectedId, inspect] = useState<string | null>(null)
  const aim = useAim(fight)
  const running: Running = {
    fight,
    send: (command, field) => play(encounter.id, command, { merge: field && `${encounter.id}/${field}` }),
  }
  const inspected = findFighter(fight, inspectedId)
  const acting = findFighter(fight, fight.actingId)
  useRunnerKeys(runner)
  useEffect(() => dismissRefusal, [fight])
  useRunnerFocus(runner)

  return (
    <div ref={runner} className="runner" tabIndex={-1}>
      <RunnerBar encounter={encounter} {...running} />
      {fight.order !== 'standard' && <Timeline fight={fight} aim={aim} />}
      <div className="runner-columns">
        <Guard name="The turn order">
          <Roster {...running} aim={aim} inspect={inspect} />
        </Guard>
        <Guard name="The turn">
          <Stage encounter={encounter} {...running} aim={aim} inspect={inspect} />
        </Guard>
        <Guard name="The log">
          <FightLog encounter={encounter}>
            <LogNote {...running} />
          </FightLog>
        </Guard>
      </div>
      <p className="unseen" role="status">
        {acting && `Round ${fight.round}: ${labelOf(fight, acting)} acts.`}
      </p>
      {inspected && (
        <Guard name="The fighter’s panel">
          <FighterDrawer key={inspected.id} {...running} fighter={inspected} onClose={() => inspect(null)} />
        </Guard>
      )}
    </div>
  )
}
