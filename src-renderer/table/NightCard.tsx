import './night.css'
import type { Night } from '@shared/campaign/night'
import { nightsOf, runningNight } from '@shared/night/journal'
import { plansIn, scenesOf } from '@shared/night/plan'
import { displayName } from '@shared/rules/sheet'
import { MonitorUp, Moon, NotebookText, Play } from 'lucide-react'
import { memo, useState, type ReactNode } from 'react'
import { openTarget } from '../links/follow'
import { campaign, useCampaign, useRecord, useRecords } from '../state/campaign'
import { openPanel } from '../state/panels'
import { Button, IconButton } from '../ui/Button'
import { Select } from '../ui/fields'
import { EndNightForm } from './EndNightForm'
import { beginNight } from './night-actions'
import { PlanItem, SceneFights } from './PlanItem'

function Recaps({ night }: { night: Night }): ReactNode {
  const forGm = useRecord('note', night.recaps?.gmId ?? null)
  const forPlayers = useRecord('note', night.recaps?.playersId ?? null)
  if (!forGm && !forPlayers) return null
  return (
    <div role="group" aria-label="Last night" className="row wrap last-night">
      <span className="soft">Last night</span>
      {forGm && (
        <Button small onClick={() => openTarget(forGm)}>
          Your recap
        </Button>
      )}
      {forPlayers && (
        <>
          <Button small onClick={() => openTarget(forPlayers)}>
            Players’ recap
          </Button>
          <IconButton
            small
            icon={MonitorUp}
            label="Show the recap to the players"
            onClick={() => openPanel('player', { handoutId: forPlayers.id })}
          />
        </>
      )}
    </div>
  )
}

function BetweenNights(): ReactNode {
  useRecords('note')
  const { fresh, used } = plansIn(campaign)
  const plans = [...fresh, ...used]
  const [chosenId, setChosenId] = useState<string | null>()
  const plan = chosenId === null ? null : (plans.find(({ id }) => id === chosenId) ?? fresh[0] ?? null)
  const last = nightsOf(campaign).at(-1)
  return (
    <>
      <h2>Game night</h2>
      {plans.length > 0 ? (
        <Select
          label="Tonight’s plan"
          value={plan?.id ?? null}
          options={[...plans.map((each) => [each.id, displayName(each)] as const), [null, 'No plan']]}
          onChange={setChosenId}
        />
      ) : (
        <p className="soft small-print">
          Write a note of the category Game night, and its scenes are ticked off here.
        </p>
      )}
      <Button look="primary" icon={Play} onClick={() => beginNight(plan)}>
        Start the night
      </Button>
      {last && <Recaps night={last} />}
    </>
  )
}

function Tonight({ night }: { night: Night }): ReactNode {
  const plan = useRecord('note', night.planId)
  const [isEnding, setEnding] = useState(false)
  const scenes = plan ? scenesOf(plan) : []
  return (
    <>
      <div className="row">
        <h2 className="grow">{displayName(plan ?? night)}</h2>
        {plan && (
          <IconButton icon={NotebookText} label="Read the whole plan" onClick={() => openTarget(plan)} />
        )}
      </div>
      {plan && scenes.length === 0 && (
        <p className="soft small-print">
          Give this note a heading “Scenes”. The list or the headings under it are ticked off here.
        </p>
      )}
      {plan && scenes.length > 0 && (
        <div role="list" aria-label="Scenes">
          {scenes.map((item, place) => (
            <PlanItem key={place} note={plan} item={item}>
              <SceneFights note={plan} item={item} />
            </PlanItem>
          ))}
        </div>
      )}
      {isEnding ? (
        <EndNightForm night={night} onCancel={() => setEnding(false)} />
      ) : (
        <Button small icon={Moon} onClick={() => setEnding(true)}>
          End the night…
        </Button>
      )}
    </>
  )
}

export const NightCard = memo(function NightCard(): ReactNode {
  useRecords('night')
  const night = useCampaign(runningNight)
  return (
    <section className="card night" aria-label="Game night">
      {night ? <Tonight key={night.id} night={night} /> : <BetweenNights />}
    </section>
  )
})
