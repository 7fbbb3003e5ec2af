import type { Night } from '@shared/campaign/night'
import { plansIn, unplayedIn } from '@shared/night/plan'
import { counted } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign, useRecord } from '../state/campaign'
import { Button } from '../ui/Button'
import { Field, NumberInput, Select, TextInput } from '../ui/fields'
import { finishNight } from './night-actions'

const MOST_KARMA = 99

export function EndNightForm({ night, onCancel }: { night: Night; onCancel: () => void }): ReactNode {
  const plan = useRecord('note', night.planId)
  const unplayed = plan ? unplayedIn(plan).length : 0
  const { fresh } = plansIn(campaign)
  const [karma, setKarma] = useState(1)
  const [reason, setReason] = useState('')
  const [nextPlanId, setNextPlanId] = useState(fresh[0]?.id ?? null)
  return (
    <form
      className="stack end-night"
      aria-label="End the night"
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
      onSubmit={(event) => {
        event.preventDefault()
        if (event.currentTarget.querySelector('[aria-invalid="true"]')) return
        void finishNight(night, { karma, reason, nextPlanId: unplayed > 0 ? nextPlanId : null })
      }}
    >
      <div className="row ends">
        <Field label="Karma each">
          <NumberInput
            label="Karma each"
            autoFocus
            min={0}
            max={MOST_KARMA}
            value={karma}
            onChange={setKarma}
          />
        </Field>
        <Field label="Reason">
          <TextInput label="Reason" placeholder="The players read this" value={reason} onChange={setReason} />
        </Field>
      </div>
      {unplayed > 0 && (
        <Field label={`Carry ${counted(unplayed, 'unplayed scene')} into`}>
          <Select
            label={`Carry ${counted(unplayed, 'unplayed scene')} into`}
            value={nextPlanId}
            options={[...fresh.map((note) => [note.id, displayName(note)] as const), [null, 'A new note']]}
            onChange={setNextPlanId}
          />
        </Field>
      )}
      <div className="row">
        <Button type="submit" look="primary">
          End and draft the recaps
        </Button>
        <Button look="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </form>
  )
}
