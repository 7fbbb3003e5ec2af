import './runner.css'
import './with-map.css'
import { onDemand } from '../../ui/on-demand'
import type { Encounter } from '@shared/campaign/encounter'
import type { Fight } from '@shared/encounter/fight'
import { findFighter, isDecided } from '@shared/encounter/roster'
import { displayName } from '@shared/rules/sheet'
import { useCallback, useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { dismissRefusal, play } from '../../fights/gesture'
import { FightLog } from '../../fights/log/FightLog'
import { Offering, useOfferList } from '../../fights/offer-list'
import type { Running } from '../../fights/running'
import { useOfferKeys } from '../../fights/use-offer-keys'
import { Guard } from '../../ui/Guard'
import { FighterDrawer } from '../fighter/FighterDrawer'
import { allOf, offersOf } from '../offers/fight-offers'
import { stageOf } from '../offers/stage'
import { useAim } from '../turn/use-aim'
import { AddFighters } from './AddFighters'
import { LogNote } from './LogNote'
import { revealChoice, useActingInView } from './reveal-row'
import { Roster } from './Roster'
import { RunnerBar } from './RunnerBar'
import { Stage } from './Stage'
import { Timeline } from './Timeline'
import { useRunnerFocus } from './use-runner-focus'
import { useSpokenFight } from './use-spoken-fight'

const FightMap = onDemand(() => import('../map/FightMap'))

export function Runner({ encounter, fight }: { encounter: Encounter; fight: Fight }): ReactNode {
  const runner = useRef<HTMLDivElement>(null)
  const [inspectedId, setInspectedId] = useState<string | null>(null)
  const inspect = useCallback((id: string) => {
    setInspectedId(id)
    // One that is open already may lie under the side pane.
    runner.current?.querySelector<HTMLElement>('.drawer')?.focus()
  }, [])
  const aim = useAim(encounter.id, fight)
  const [adding, setAdding] = useState(false)
  const [isEnlarged, setEnlarged] = useState(false)
  const mapClass = fight.map ? (isEnlarged ? ' with-map enlarged' : ' with-map') : ''
  const send = useCallback<Running['send']>(
    (command, field) => play(encounter.id, command, { merge: field && `${encounter.id}/${field}` }),
    [encounter.id],
  )
  const running: Running = { fight, send }
  const inspected = findFighter(fight, inspectedId)
  const closePanel = useCallback(() => setInspectedId(null), [])
  const [fightingOn, setFightingOn] = useState(false)
  if (fightingOn && !isDecided(fight)) setFightingOn(false)
  const stage = stageOf(fight, fightingOn)
  const offers = offersOf(fight, stage, aim)
  const list = useOfferList(allOf(offers), send, (choices) => {
    aim.choose(choices)
    revealChoice(runner.current, choices)
  })
  const onKeyDown = ({ key, defaultPrevented, target, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    // A menu is drawn outside the runner, and its keys only pass through here.
    if (key !== 'Escape' || defaultPrevented || !currentTarget.contains(target as Node)) return
    closePanel()
    currentTarget.focus()
  }

  useOfferKeys(runner, list)
  useEffect(() => dismissRefusal, [fight])
  useRunnerFocus(runner, fight)
  useActingInView(runner, fight)
  useSpokenFight(encounter, fight, stage, aim, list)

  return (
    // The role asks a screen reader to pass on the single keys that it would otherwise keep for itself.
    <div className="runner-frame" role="application" aria-label="Fight">
      <div
        ref={runner}
        className="runner"
        role="group"
        aria-label={displayName(encounter)}
        tabIndex={-1}
        data-rest
        onKeyDown={onKeyDown}
      >
        <Offering value={list}>
          <RunnerBar
            encounterId={encounter.id}
            name={displayName(encounter)}
            round={fight.round}
            order={fight.order}
            asks={fight.asks}
            send={send}
            setAdding={setAdding}
          />
          {adding && <AddFighters {...running} encounterId={encounter.id} onClose={() => setAdding(false)} />}
          {fight.order !== 'standard' && <Timeline fight={fight} aim={aim} />}
          <div className={`runner-columns${mapClass}`}>
            <Guard name="The turn order">
              <Roster {...running} aim={aim} offers={offers} inspect={inspect} />
            </Guard>
            <Guard name="The turn">
              <Stage
                {...running}
                encounter={encounter}
                stage={stage}
                offers={offers}
                onFightOn={() => setFightingOn(true)}
                aim={aim}
                inspect={inspect}
              />
            </Guard>
            {fight.map && (
              <Guard name="The map">
                <FightMap {...running} {...{ stage, aim, isEnlarged, setEnlarged, inspect }} />
              </Guard>
            )}
            <Guard name="The log">
              <FightLog encounter={encounter}>
                <LogNote send={send} />
              </FightLog>
            </Guard>
          </div>
          {inspected && (
            <Guard name="The fighter’s panel">
              <FighterDrawer
                key={inspected.id}
                {...running}
                encounterId={encounter.id}
                fighter={inspected}
                onClose={closePanel}
              />
            </Guard>
          )}
        </Offering>
      </div>
    </div>
  )
}
